genre: bearings
title: A medium 9x9
grid: |
  . 4 . . 3 6 . . .
  . . . . . . 4 . 3
  . . . . 8 . . . 6
  . . 5 . . . . 9 .
  . . . 8 . . 6 . 4
  3 . 8 . 4 . . . 2
  9 . 4 . . . 3 . .
  8 . . . . 3 . . .
  6 . 3 . . . 9 . .
circles: [r1c4, r2c6, r2c9, r4c6, r6c9, r7c8, r7c9, r8c2, r8c3]
signposts: [top c1, top c4, left r1, left r2, left r6]
