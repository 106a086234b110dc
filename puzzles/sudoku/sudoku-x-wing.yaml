genre: sudoku
title: A sudoku with an X-wing
grid: |
  4 . 1 8 . . 2 . .
  . . . . 5 . . . 1
  8 3 . 4 . . . . .
  . . . 7 . 1 8 . .
  3 . . . . . . . 6
  . . 8 2 . 5 . . .
  . . . . . 8 . 4 9
  1 . . . 9 . . . .
  . . 7 . . 6 5 . 2
