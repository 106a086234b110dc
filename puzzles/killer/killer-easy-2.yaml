genre: killer
title: Another easy 9x9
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
- sum: 20
  cells: [r1c1, r1c2, r2c1]
- sum: 10
  cells: [r1c3, r1c4, r1c5]
- sum: 7
  cells: [r1c6, r1c7]
- sum: 23
  cells: [r1c8, r1c9, r2c7, r2c8, r2c9]
- sum: 12
  cells: [r2c2, r2c3, r3c3]
- sum: 10
  cells: [r2c4, r2c5]
- sum: 9
  cells: [r2c6]
- sum: 10
  cells: [r3c1, r3c2]
- sum: 12
  cells: [r3c4, r4c4, r5c4]
- sum: 11
  cells: [r3c5, r4c5]
- sum: 19
  cells: [r3c6, r3c7, r3c8, r4c7]
- sum: 23
  cells: [r3c9, r4c9, r5c9, r6c9]
- sum: 8
  cells: [r4c1]
- sum: 3
  cells: [r4c2]
- sum: 5
  cells: [r4c3]
- sum: 24
  cells: [r4c6, r5c6, r5c7, r5c8]
- sum: 6
  cells: [r4c8]
- sum: 13
  cells: [r5c1, r6c1]
- sum: 12
  cells: [r5c2, r6c2, r6c3, r6c4]
- sum: 9
  cells: [r5c3]
- sum: 13
  cells: [r5c5, r6c5, r6c6]
- sum: 12
  cells: [r6c7, r7c7]
- sum: 3
  cells: [r6c8]
- sum: 18
  cells: [r7c1, r7c2, r8c1, r9c1]
- sum: 14
  cells: [r7c3, r7c4, r8c3]
- sum: 13
  cells: [r7c5, r7c6, r8c6]
- sum: 2
  cells: [r7c8]
- sum: 23
  cells: [r7c9, r8c8, r8c9, r9c8, r9c9]
- sum: 6
  cells: [r8c2]
- sum: 17
  cells: [r8c4, r9c4, r9c5]
- sum: 8
  cells: [r8c5]
- sum: 7
  cells: [r8c7]
- sum: 10
  cells: [r9c2, r9c3]
- sum: 13
  cells: [r9c6, r9c7]
