name: Context
cells: [shaded, white]
rules:
  - {say: A white number counts the shaded cells beside it., each: number, if: white, must: "count(shaded, beside) == number"}
  - {say: A shaded number counts the shaded cells at its corners., each: number, if: shaded, must: "count(shaded, diagonal) == number"}
  - {say: Shaded cells don't share a side., each: shaded, must: "not any(shaded, beside)"}
  - {say: The white cells are all connected., must: connected(white)}
