genre: nurimisaki
title: A medium 6x6
grid: |
  . . ? . 5 .
  . 2 . . . .
  . . . . . 2
  3 . . . . .
  . . . . . .
  . ? . . . .
