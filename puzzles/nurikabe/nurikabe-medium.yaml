genre: nurikabe
title: A medium 7x7
grid: |
  . . . 7 . . .
  1 . . . . . .
  . . . . 1 . .
  . . . . . . 1
  . . 3 . . . .
  . 4 . . . . 3
  . . . 1 . . .
