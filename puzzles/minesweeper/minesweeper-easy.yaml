genre: minesweeper
title: An easy 8x8
grid: |
  . . . . 2 . . 0
  2 3 . . 3 . 3 .
  . 1 . . . . . .
  1 1 . . . 1 . .
  . 1 . 1 . . . .
  . . . . . 2 . .
  . 0 . 0 . 2 4 .
  . . . . . . 3 .
values: {mines: 13}
