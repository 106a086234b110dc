genre: towers
title: A medium 5x5
grid: |
  . . . . .
  . 3 . . .
  . . . . .
  . 4 . . .
  2 . . . .
top: [null, 3, 3, null, 3]
right: [null, 3, null, null, null]
