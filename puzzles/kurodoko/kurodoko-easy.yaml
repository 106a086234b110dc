genre: kurodoko
title: An easy 7x7
grid: |
  . . . 5 . . .
  . . . 6 . . .
  . . . . . 4 .
  2 . 2 . 3 . 4
  . 4 . . . . .
  . . . 7 . . .
  . . . 3 . . .
