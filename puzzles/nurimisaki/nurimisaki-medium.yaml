genre: nurimisaki
title: A medium 7x7
grid: |
  . ? . 2 . . .
  . . 6 . . . .
  . . . . . . .
  . . . . ? . .
  . ? . . . . .
  ? . . . 2 . .
  . . . . . ? .
