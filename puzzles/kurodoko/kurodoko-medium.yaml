genre: kurodoko
title: A medium 7x7
grid: |
  . . . 4 . . 3
  . . . . . . .
  . . . . . . .
  5 . . . 5 . 2
  . 5 . . . . .
  . . . . . 4 .
  . 7 . . . 4 .
