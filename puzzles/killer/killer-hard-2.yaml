genre: killer
title: Another hard 9x9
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
  cells: [r1c1, r1c2, r1c3, r2c1, r2c2]
- sum: 30
  cells: [r1c4, r1c5, r1c6, r1c7, r2c5, r2c6]
- sum: 33
  cells: [r1c8, r1c9, r2c7, r2c8, r2c9, r3c8]
- sum: 27
  cells: [r2c3, r2c4, r3c3, r3c4, r3c5]
- sum: 38
  cells: [r3c1, r3c2, r4c1, r4c2, r4c3, r5c1, r5c2]
- sum: 37
  cells: [r3c6, r3c7, r4c7, r4c8, r5c7, r5c8, r5c9]
- sum: 3
  cells: [r3c9]
- sum: 31
  cells: [r4c4, r4c5, r4c6, r5c4, r5c5, r5c6, r6c6]
- sum: 7
  cells: [r4c9]
- sum: 15
  cells: [r5c3, r6c3, r7c3]
- sum: 7
  cells: [r6c1, r6c2]
- sum: 11
  cells: [r6c4, r7c4, r7c5]
- sum: 9
  cells: [r6c5]
- sum: 16
  cells: [r6c7, r6c8, r7c7, r7c8]
- sum: 20
  cells: [r6c9, r7c9, r8c8, r8c9]
- sum: 25
  cells: [r7c1, r7c2, r8c1, r8c2]
- sum: 1
  cells: [r7c6]
- sum: 13
  cells: [r8c3, r9c2, r9c3]
- sum: 18
  cells: [r8c4, r8c5, r9c4]
- sum: 5
  cells: [r8c6]
- sum: 10
  cells: [r8c7, r9c7]
- sum: 4
  cells: [r9c1]
- sum: 15
  cells: [r9c5, r9c6]
- sum: 10
  cells: [r9c8, r9c9]
