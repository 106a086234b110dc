genre: slitherlink
title: An expert 5x5
grid: |
  . . 1 1 .
  . . 2 2 3
  2 . . 1 .
  2 . . 2 2
  3 . . . .
