name: Three Colours
cells: [red, green, blue]
symbols: {red: r, green: g, blue: b}
rules:
  - {say: Each row and column has as many cells of each colour., each: line, must: "count(red, cells) == count(green, cells) and count(green, cells) == count(blue, cells)"}
  - {say: No two red cells touch at a corner., each: red, must: "not any(red, diagonal)"}
  - {say: Every green cell has a blue cell beside it., each: green, must: "any(blue, beside)"}
