name: Yajisan-Kazusan
cells: [shaded, white]
rules:
  - {say: An arrow in a white cell counts the shaded cells that it points at., each: arrow, if: white, must: "count(shaded, ahead) == number"}
  - {say: Shaded cells don't share a side., each: pair, must: "count(shaded, cells) < 2"}
  - {say: The white cells are all connected., must: connected(white)}
