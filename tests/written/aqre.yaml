name: Aqre
cells: [shaded, white]
rules:
  - {say: A number counts the shaded cells in its region., each: number, must: "count(shaded, region) == number"}
  - {say: No four cells in a line are all shaded or all white., each: window(4), must: "any(shaded, cells) and any(white, cells)"}
  - {say: The shaded cells are all connected., must: connected(shaded)}
