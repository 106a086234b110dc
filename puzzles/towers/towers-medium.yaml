genre: towers
title: A medium 5x5
grid: |
  . 2 . . .
  . . . 2 .
  . . . . .
  . . . 4 1
  . . . . .
top: [null, null, 3, null, null]
bottom: [null, 3, null, null, 3]
right: [null, null, null, null, 2]
