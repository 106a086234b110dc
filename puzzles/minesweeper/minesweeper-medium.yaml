genre: minesweeper
title: A medium 7x7
grid: |
  . . . . . 0 .
  . . . . 2 1 .
  . . 2 1 . . .
  . . . . . . .
  . 1 . . . . .
  . 1 1 0 0 3 .
  . . . . . . .
values: {mines: 7}
