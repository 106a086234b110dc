genre: extensions-network
title: Another medium 7x7
grid: |
  . 2 . . . 2 6
  . . . 6 . 1 .
  1 3 . 6 3 4 .
  2 3 8 3 3 2 .
  2 . 7 1 . 2 .
  . . 6 4 . 5 .
  2 2 8 . 2 2 .
