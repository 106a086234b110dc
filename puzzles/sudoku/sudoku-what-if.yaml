genre: sudoku
title: A sudoku that needs a what-if
grid: |
  3 . . . . . 1 . .
  1 7 6 . 8 4 . . .
  . 8 . . . 9 . . .
  6 . 4 . 3 7 . 1 .
  . . . . . . . . .
  . 3 . 9 4 . 6 . 7
  . . . 6 . . . 7 .
  . . . 4 7 . 8 6 9
  . . 5 . . . . . 2
