genre: bearings
title: Another easy 9x9
grid: |
  . . . 5 . . . 2 .
  . . . 3 4 . . . .
  8 6 4 . . . . 3 .
  . . 7 . . . 5 . .
  3 5 . . . . 2 6 4
  4 . . . 9 . . . 7
  . . . . . 6 . . .
  . . . . 8 . . . .
  . 7 . 2 . . 9 . 3
circles: [r2c1, r2c4, r5c7, r7c4, r7c5, r8c1, r8c9]
signposts: [top c3, top c8, bottom c4, left r7]
