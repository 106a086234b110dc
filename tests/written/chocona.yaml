name: Chocona
cells: [shaded, white]
rules:
  - {say: A number counts the shaded cells in its region., each: number, must: "count(shaded, region) == number"}
  - {say: Shaded cells form rectangles., each: "block(2, 2)", must: "count(shaded, cells) != 3"}
