genre: slitherlink
title: A hard 7x7
grid: |
  2 3 2 . 2 . .
  . 3 . . 1 1 2
  . 2 . . 3 1 .
  . . . . . . .
  1 . 3 . 2 . 1
  . 3 . . . . 2
  . . . 2 3 1 .
