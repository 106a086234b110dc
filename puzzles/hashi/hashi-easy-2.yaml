# deduce generate hashi --grade easy --seed 2
genre: hashi
title: Another easy 9x9
grid: |
  4 . 5 . 6 . . . 2
  . . . . . . . . .
  . . 1 . . . 2 . .
  6 . . . 6 . . . 2
  . . . . . . . . .
  3 . 3 . 2 . 3 . 5
  . . . . . . . . .
  2 . 5 . 2 . 3 . 4
  . . . . . . . . .
