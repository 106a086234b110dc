genre: sudoku
title: A sudoku that needs a what-if
grid: |
  . 9 . . . 6 . 2 .
  . . . 8 . . . 6 .
  . . . . . 7 . 1 8
  2 . 5 . . . . 9 .
  . . . 5 4 . . . 7
  . . 8 . . . 6 . .
  . . 1 . 2 . . 8 .
  . 3 . 7 . 4 . . .
  . . . . . . . . .
