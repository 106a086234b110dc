name: Mosaic
cells: [shaded, white]
rules:
  - {say: "A number counts the shaded cells in its 3x3 block.", each: number, must: "count(shaded, cells + around) == number"}
