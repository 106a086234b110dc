genre: extensions-network
title: A network with traps
grid: |
  2 2 . 4 7 .
  2 . . . 6 2
  . 4 6 . . .
  5 3 . . . 2
  . 3 4 3 . 2
  . . 5 . 3 4
  . 3 2 5 . .
