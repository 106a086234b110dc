# deduce generate hashi --grade expert --seed 2
genre: hashi
title: Another expert 9x9
grid: |
  2 . 3 . 4 . . . 4
  . . . . . . . . .
  . . 3 . . . 2 . .
  4 . . . 4 . . . 4
  . . . . . . . . .
  1 . 2 . 3 . 4 . 4
  . . . . . . . . .
  1 . 3 . 2 . 1 . 1
  . . . . . . . . .
