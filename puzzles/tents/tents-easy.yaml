genre: tents
title: An easy 8x8
grid: |
  . . . T . . . .
  T . . . . T T .
  . . . . . T . .
  . T T . . . . T
  T . . T . . . .
  . T . . . . . .
  . . . T . . . T
  . . . T . . T .
top: [3, null, 4, null, null, null, null, null]
left: [null, null, 2, null, null, 3, null, null]
