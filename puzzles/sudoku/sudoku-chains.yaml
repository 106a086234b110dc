genre: sudoku
title: A sudoku with chains
grid: |
  . 9 . 1 6 . 2 . .
  . . 7 5 . 8 . . .
  . 3 . . 9 . 4 . .
  . . . 4 8 . . . .
  . 8 . . . . . . 6
  1 . 3 . . . . . .
  . 2 . . 3 . . . .
  . 1 . 8 . . . 7 .
  8 . . 2 . 6 3 . 4
