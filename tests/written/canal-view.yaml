name: Canal View
cells: [shaded, white]
rules:
  - {say: "A number is white, and counts the shaded cells that run straight out from it.", each: number, must: "white and run(shaded, rays) == number"}
  - {say: The shaded cells are all connected., must: connected(shaded)}
  - {say: No 2x2 block is all shaded., each: "block(2, 2)", must: "not all(shaded, cells)"}
