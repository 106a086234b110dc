genre: sudoku
title: A sudoku with a unique rectangle
grid: |
  . 5 . . . 1 8 . 2
  3 . . . . . 7 . .
  . 9 . . . . . . 3
  2 . . . . . 6 . .
  5 . 7 . . 9 1 . .
  . . . 5 . . . . .
  1 . . . 8 3 . . .
  . . . 2 9 . 4 . 8
  4 . . 7 . . . . .
