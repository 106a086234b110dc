genre: tents
title: A medium 8x8
grid: |
  . . T . . T . .
  . . T . . . . T
  . . T . . . . .
  . . . . . . T .
  . . . T . . T .
  T . . T . . T .
  T T . . . . . .
  . . . T . . . .
top: [null, null, null, 2, null, null, null, null]
left: [null, null, 1, 1, null, null, null, null]
