genre: bearings
title: Another expert 9x9
grid: |
  . . . 1 5 . . . .
  . . 6 . . 9 3 . .
  . . . . 7 3 . . 9
  . 7 . . . . 1 9 .
  1 3 . 6 . . . . .
  . 6 2 . 9 . . 3 7
  . . . . . . . . 8
  . . 8 . . 2 6 7 .
  . . . 7 . . 9 5 .
circles: [r2c5, r2c8, r5c1, r5c7, r6c8, r7c5, r8c2]
signposts: [top c4, right r8, right r9, bottom c2, left r3, left r6]
