# deduce generate sudoku --grade hard --seed 2 --symmetry
genre: sudoku
title: Another hard 9x9
grid: |
  9 . . . . . . . 4
  4 5 6 8 . . 3 . .
  . . . . 7 . . . 5
  . . . . . 7 . 6 .
  7 1 . . . . . 4 2
  . 4 . 5 . . . . .
  1 . . . 5 . . . .
  . . 4 . . 2 7 1 3
  3 . . . . . . . 6
