genre: hashi
title: An easy 7x7
grid: |
  1 . 3 . 3 . 1
  . . . . . . .
  5 . 6 . . . 3
  . . 3 . 2 . .
  4 . . 2 . . 5
  . . . . . . .
  3 . . . 1 . 2
