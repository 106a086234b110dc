genre: extensions-network
title: Another easy 7x7
grid: |
  . 2 . . . 2 6
  4 . . . . 1 .
  1 3 6 6 3 4 9
  2 . 8 3 3 2 .
  2 2 7 1 1 2 .
  2 1 6 4 4 5 .
  2 . 8 . 2 2 .
