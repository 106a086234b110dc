# deduce generate sudoku --grade expert --seed 2 --symmetry
genre: sudoku
title: Another expert 9x9
grid: |
  9 . . . . . . . 4
  . 5 6 8 . . 3 . .
  . . . . 7 . . . 5
  . . . . 4 7 . 6 .
  7 1 . . 3 . . 4 2
  . 4 . 5 9 . . . .
  1 . . . 5 . . . .
  . . 4 . . 2 7 1 .
  3 . . . . . . . 6
