genre: sudoku
title: Thermometers and dots
grid: |
  . . . . . .
  5 . . . . .
  . . 5 . . .
  . . . . 2 .
  . . . 2 . .
  . . . . . .
white-dots:
- cells: [r1c6, r2c6]
- cells: [r2c4, r3c4]
- cells: [r6c5, r6c6]
  value: 2
thermometers:
- cells: [r6c1, r5c1, r4c1, r3c1]
- cells: [r2c3, r1c3, r1c4, r1c5]
