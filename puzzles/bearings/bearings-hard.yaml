genre: bearings
title: A medium 9x9
grid: |
  . 9 4 5 . . . . .
  . 7 . 2 9 . . 4 .
  5 2 8 . 4 . . . .
  . . . 7 3 4 . 5 .
  . . 1 . . 8 . . .
  6 . 5 1 2 . . 7 .
  . 5 3 . . . . . 1
  . . . 8 . . 7 . .
  8 . . . . . . . .
circles: [r1c1, r1c7, r2c4, r2c5, r3c8, r4c7, r5c8, r6c7, r8c1, r8c5]
signposts: [right r1, right r8, bottom c6]
