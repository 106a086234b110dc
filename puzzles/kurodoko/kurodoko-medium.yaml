genre: kurodoko
title: A medium 7x7
grid: |
  2 . . . . 6 .
  . . . 7 . . .
  . . 5 . . . .
  7 3 . . . . .
  . . . . . . 4
  . . . . . . .
  . . 7 . . . .
