name: Coral
cells: [shaded, white]
rules:
  - {say: A clue gives the runs of shaded cells in its line., each: outside, must: "blocks(shaded, cells) == numbers"}
  - {say: The shaded cells are all connected., must: connected(shaded)}
  - {say: Every group of white cells reaches the edge., each: group(white), must: "any(edge, cells)"}
  - {say: No 2x2 block is all shaded., each: "block(2, 2)", must: "any(white, cells)"}
