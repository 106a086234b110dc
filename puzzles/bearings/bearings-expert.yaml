genre: bearings
title: An expert 9x9
grid: |
  . . . . . . . . .
  . 6 . . 4 . . . 8
  . . . . . 8 . . 6
  . 1 8 . 2 7 . . .
  3 . . 8 . . . . .
  . 9 . . . . 1 . .
  . 7 . . . 9 . 2 .
  8 . 4 . . 1 . 9 .
  . . . . . . 8 4 5
circles: [r1c7, r1c9, r3c8, r4c2, r5c3, r6c4, r6c7, r8c8, r9c3, r9c6]
signposts: [bottom c6, left r5]
