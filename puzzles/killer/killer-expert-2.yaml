genre: killer
title: Another expert 9x9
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
- sum: 34
  cells: [r1c1, r1c2, r2c1, r2c2, r2c3, r3c1]
- sum: 17
  cells: [r1c3, r1c4, r1c5, r2c4]
- sum: 25
  cells: [r1c6, r1c7, r2c5, r2c6, r2c7]
- sum: 16
  cells: [r1c8, r1c9, r2c8, r2c9]
- sum: 8
  cells: [r3c2, r4c2, r5c2]
- sum: 28
  cells: [r3c3, r3c4, r3c5, r4c4, r4c5]
- sum: 27
  cells: [r3c6, r3c7, r4c7, r5c6, r5c7]
- sum: 24
  cells: [r3c8, r3c9, r4c9, r5c9]
- sum: 5
  cells: [r4c1]
- sum: 9
  cells: [r4c3, r5c3]
- sum: 6
  cells: [r4c6]
- sum: 8
  cells: [r4c8, r5c8]
- sum: 9
  cells: [r5c1]
- sum: 12
  cells: [r5c4, r5c5, r6c5]
- sum: 18
  cells: [r6c1, r6c2, r7c1, r8c1]
- sum: 20
  cells: [r6c3, r7c3, r8c2, r8c3, r8c4]
- sum: 17
  cells: [r6c4, r7c4, r7c5]
- sum: 20
  cells: [r6c6, r6c7, r6c8, r6c9]
- sum: 5
  cells: [r7c2]
- sum: 28
  cells: [r7c6, r7c7, r7c8, r8c6, r8c8]
- sum: 19
  cells: [r7c9, r8c9, r9c8, r9c9]
- sum: 22
  cells: [r8c5, r9c5, r9c6, r9c7]
- sum: 1
  cells: [r8c7]
- sum: 23
  cells: [r9c1, r9c2, r9c3]
- sum: 4
  cells: [r9c4]
