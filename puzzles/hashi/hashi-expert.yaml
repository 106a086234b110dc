genre: hashi
title: An expert 7x7
grid: |
  2 . 1 . 3 . 4
  . . . . . . .
  . . 1 . . . 4
  . . . . 2 . .
  3 . . . . . 2
  . . . . . . .
  2 . 2 . 4 . 2
