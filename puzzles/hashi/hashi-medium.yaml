genre: hashi
title: A medium 7x7
grid: |
  . . . . . . .
  2 . . . 3 . 2
  . 3 . 2 . . .
  . . . . . . .
  . 3 . . 3 . 2
  . . . . . . .
  . 1 . . 2 . 1
