name: Str8ts
digits: width
symbols: {black: "#"}
holes: black
rules:
  - {say: No digit repeats in a row or column., each: line, must: "distinct(digit, cells)"}
  - {say: Each run of white cells holds consecutive digits in some order., each: stretch(cell), must: "max(digit, cells) - min(digit, cells) == size(cells) - 1"}
