genre: slitherlink
title: Another medium 7x7
grid: |
  2 . 1 . 3 2 .
  2 . 2 3 2 . .
  2 . 1 . . . .
  . . 2 . 2 . 1
  2 . 2 . . 1 .
  . 2 2 . . . 0
  3 . 3 . . . 1
