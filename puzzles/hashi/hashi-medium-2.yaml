# deduce generate hashi --grade medium --seed 2
genre: hashi
title: Another medium 9x9
grid: |
  4 . 5 . 4 . . . 2
  . . . . . . . . .
  . . 4 . . . 2 . .
  4 . . . 2 . . . 2
  . . . . . . . . .
  3 . 1 . 3 . 4 . 4
  . . . . . . . . .
  2 . 2 . 2 . 1 . 1
  . . . . . . . . .
