genre: sudoku
title: A small sudoku
grid: |
  6 . . . 4 .
  . . . 5 . .
  . . 6 . 5 .
  . 4 . 3 . .
  . . 1 . . .
  . 3 . . . 1
