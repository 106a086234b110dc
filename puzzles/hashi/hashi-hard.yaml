genre: hashi
title: A hard 7x7
grid: |
  . . . . . . .
  1 . 3 . 1 . .
  . . . . . . 1
  2 . 4 . . . .
  3 . . . 4 . 2
  . . . . . . .
  2 . 4 . 4 . 1
