genre: killer
title: An easy 6x6
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
cages:
  - {sum: 10, cells: [r1c1, r1c2, r2c1]}
  - {sum: 10, cells: [r1c3, r2c3]}
  - {sum: 13, cells: [r1c4, r1c5, r2c4]}
  - {sum: 10, cells: [r1c6, r2c6, r3c6]}
  - {sum: 10, cells: [r2c2, r3c2, r4c2]}
  - {sum: 16, cells: [r2c5, r3c4, r3c5, r4c5, r4c6]}
  - {sum: 13, cells: [r3c1, r4c1, r5c1]}
  - {sum: 3, cells: [r3c3, r4c3]}
  - {sum: 8, cells: [r4c4, r5c4]}
  - {sum: 12, cells: [r5c2, r5c3, r6c1, r6c2]}
  - {sum: 10, cells: [r5c5, r5c6, r6c6]}
  - {sum: 11, cells: [r6c3, r6c4, r6c5]}
