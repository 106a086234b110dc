genre: killer
title: A medium 9x9
grid: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
cages:
  - {sum: 20, cells: [r1c1, r1c2, r1c3, r2c3]}
  - {sum: 10, cells: [r1c4, r2c4]}
  - {sum: 19, cells: [r1c5, r1c6, r2c5, r2c6]}
  - {sum: 19, cells: [r1c7, r1c8, r2c8]}
  - {sum: 13, cells: [r1c9, r2c9, r3c9, r4c9]}
  - {sum: 10, cells: [r2c1, r2c2]}
  - {sum: 20, cells: [r2c7, r3c7, r4c7]}
  - {sum: 15, cells: [r3c1, r3c2, r3c3]}
  - {sum: 15, cells: [r3c4, r3c5, r4c5]}
  - {sum: 11, cells: [r3c6, r4c6]}
  - {sum: 12, cells: [r3c8, r4c8, r5c8]}
  - {sum: 22, cells: [r4c1, r4c2, r4c3]}
  - {sum: 18, cells: [r4c4, r5c3, r5c4, r5c5]}
  - {sum: 7, cells: [r5c1, r5c2]}
  - {sum: 12, cells: [r5c6, r5c7, r6c6]}
  - {sum: 17, cells: [r5c9, r6c9, r7c9]}
  - {sum: 20, cells: [r6c1, r7c1, r7c2, r7c3]}
  - {sum: 4, cells: [r6c2, r6c3]}
  - {sum: 24, cells: [r6c4, r6c5, r7c4, r8c4]}
  - {sum: 23, cells: [r6c7, r6c8, r7c7, r8c7]}
  - {sum: 17, cells: [r7c5, r7c6, r8c6]}
  - {sum: 7, cells: [r7c8, r8c8]}
  - {sum: 12, cells: [r8c1, r9c1, r9c2]}
  - {sum: 17, cells: [r8c2, r8c3, r9c3]}
  - {sum: 16, cells: [r8c5, r9c4, r9c5]}
  - {sum: 15, cells: [r8c9, r9c9]}
  - {sum: 10, cells: [r9c6, r9c7, r9c8]}
