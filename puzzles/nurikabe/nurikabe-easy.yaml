genre: nurikabe
title: An easy 7x7
grid: |
  1 . . 5 . 1 .
  . . . . . . .
  3 . . . . . .
  . . 3 . . 3 .
  . . . . . . .
  . . . . . . 2
  . 2 . 2 . . .
