genre: nurimisaki
title: An easy 7x7
grid: |
  . ? . . . 2 .
  . . . . . . .
  ? . . . . . 5
  . . . . . ? .
  2 . . . ? . 2
  . . . . . . .
  . . 6 . . ? .
