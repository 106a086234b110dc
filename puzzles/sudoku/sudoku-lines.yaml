genre: sudoku
title: Whispers, renbans, arrows and sandwiches
grid: |
  . 3 . 6 . . . 2 .
  . . . 9 . . 6 . .
  9 . . . . 7 . . .
  . . . . 9 1 . 8 .
  . 7 4 . 6 . . . 5
  . . 9 . . . . . .
  6 8 . . . . . . 1
  4 . 3 1 . . . 5 2
  . 1 . 8 . . . . 6
arrow-sums:
- cells: [r4c6, r5c6, r6c5]
  bulb: [r3c6]
renbans:
- cells: [r8c9, r8c8, r9c7, r8c6, r7c7]
whispers:
- cells: [r6c2, r5c1, r4c1, r3c1]
sandwiches:
- {at: top c4, value: 21}
- {at: bottom c6, value: 21}
- {at: top c7, value: 13}
- {at: left r9, value: 13}
