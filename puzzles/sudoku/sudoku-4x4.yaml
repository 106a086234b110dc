genre: sudoku
title: A first sudoku
grid: |
  . . 2 .
  4 . . .
  . . . 1
  . 1 . .
