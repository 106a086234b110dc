genre: slitherlink
title: An easy 5x5
grid: |
  . . . 2 .
  3 . 2 0 2
  . 2 3 1 .
  . . . . .
  . 2 1 2 2
