genre: killer
title: A hard 9x9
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
  - {sum: 22, cells: [r1c1, r1c2, r2c1, r3c1]}
  - {sum: 6, cells: [r1c3, r2c3]}
  - {sum: 20, cells: [r1c4, r1c5, r1c6, r2c4]}
  - {sum: 19, cells: [r1c7, r1c8, r1c9, r2c7]}
  - {sum: 17, cells: [r2c2, r3c2, r3c3]}
  - {sum: 10, cells: [r2c5, r2c6]}
  - {sum: 8, cells: [r2c8, r3c8]}
  - {sum: 19, cells: [r2c9, r3c9, r4c9, r5c9]}
  - {sum: 27, cells: [r3c4, r4c2, r4c3, r4c4, r5c4]}
  - {sum: 16, cells: [r3c5, r4c5, r5c5]}
  - {sum: 10, cells: [r3c6, r4c6]}
  - {sum: 17, cells: [r3c7, r4c7]}
  - {sum: 9, cells: [r4c1, r5c1]}
  - {sum: 11, cells: [r4c8, r5c6, r5c7, r5c8]}
  - {sum: 14, cells: [r5c2, r5c3]}
  - {sum: 8, cells: [r6c1, r6c2]}
  - {sum: 10, cells: [r6c3, r6c4]}
  - {sum: 20, cells: [r6c5, r6c6, r6c7, r7c6]}
  - {sum: 15, cells: [r6c8, r6c9]}
  - {sum: 10, cells: [r7c1, r7c2, r8c2]}
  - {sum: 11, cells: [r7c3, r7c4]}
  - {sum: 11, cells: [r7c5, r8c5]}
  - {sum: 26, cells: [r7c7, r7c8, r7c9, r8c7, r8c8]}
  - {sum: 13, cells: [r8c1, r9c1]}
  - {sum: 11, cells: [r8c3, r8c4]}
  - {sum: 8, cells: [r8c6, r9c6]}
  - {sum: 19, cells: [r8c9, r9c7, r9c8, r9c9]}
  - {sum: 9, cells: [r9c2, r9c3]}
  - {sum: 9, cells: [r9c4, r9c5]}
