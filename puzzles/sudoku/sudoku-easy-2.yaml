# deduce generate sudoku --grade easy --seed 2 --symmetry
genre: sudoku
title: Another easy 9x9
grid: |
  9 . . . 6 . . . 4
  4 5 6 8 . . 3 . 1
  . . . . . . . . 5
  . . 5 . . 7 . 6 .
  . 1 . . . . . 4 .
  . 4 . 5 . . 8 . .
  1 . . . . . . . .
  5 . 4 . . 2 7 1 3
  3 . . . 1 . . . 6
