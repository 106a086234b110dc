# deduce generate hashi --grade hard --seed 2
genre: hashi
title: Another hard 9x9
grid: |
  2 . 3 . 4 . . . 2
  . . . . . . . . .
  . . 4 . . . 2 . .
  4 . . . 2 . . . 2
  . . . . . . . . .
  3 . 3 . 3 . 4 . 4
  . . . . . . . . .
  1 . 3 . 2 . 1 . 1
  . . . . . . . . .
