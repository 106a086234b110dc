genre: extensions-loop
title: A longer loop
grid: |
  . . 4 3 . . . 2 3
  . . . 2 . . . . 2
  . . . . 5 4 . . .
  . . . . . . 4 . 5
  4 2 . 2 . 4 . 3 .
  5 . 2 . . 4 3 . .
  . 8 . 7 . . . . .
