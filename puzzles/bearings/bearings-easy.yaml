genre: bearings
title: An easy 9x9
grid: |
  . . . . 1 . 7 4 .
  . 4 6 . 8 2 . 1 .
  . . 8 9 7 . 6 3 .
  . 2 . . 6 1 9 . 4
  . 1 . 4 . . . . .
  6 . . . . . . . .
  . . 2 5 . 8 1 . .
  3 . . . . . 4 . 5
  . 8 . . 4 6 . . 7
circles: [r1c1, r2c8, r2c9, r3c1, r4c6, r5c2, r6c5, r7c3]
signposts: [top c1, top c2, top c5, right r3, bottom c4]
