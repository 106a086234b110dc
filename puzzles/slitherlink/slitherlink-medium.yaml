genre: slitherlink
title: A medium 7x7
grid: |
  3 . 0 . . 3 .
  1 . . 1 . . .
  . . 1 . 2 . .
  . 3 . . 1 3 .
  . . 2 . . . 2
  0 . 0 . . 3 .
  . . . . 2 . 3
