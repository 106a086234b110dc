name: Nonogram
credit: Non Ishida and Tetsuya Nishio
usual-size: [10, 10]
generate: {drawn: 0.5}
without: [by-the-rule, ways-to-obey]
cells: [shaded, white]
rules:
  - Shade cells to uncover a picture. Blocks in one line have at least one white cell between them.
  - say: The numbers give the lengths of the shaded blocks in their row or column, in order.
    each: outside
    must: blocks(shaded, ahead) == numbers
