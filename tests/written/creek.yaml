name: Creek
cells: [shaded, white]
rules:
  - {say: A number counts the shaded cells that meet at it., each: corner, must: "count(shaded, cells) == number"}
  - {say: The white cells are all connected., must: connected(white)}
