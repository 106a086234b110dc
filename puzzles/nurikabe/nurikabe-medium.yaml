genre: nurikabe
title: A medium 7x7
grid: |
  . . . . . . .
  . . 9 . . . 2
  1 . . . . . .
  . . . . 1 . 1
  7 . . . . . .
  . . . 2 . . 4
  . . . . . . .
