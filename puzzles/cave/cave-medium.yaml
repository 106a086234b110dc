genre: cave
title: A medium 7x7
grid: |
  . . 2 . 2 . .
  . . . . . . .
  4 . 4 . . . .
  . . . 3 . . 3
  . 7 . . 7 7 .
  2 3 . . . . .
  . . . . . . .
