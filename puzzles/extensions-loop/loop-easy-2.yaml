genre: extensions-loop
title: Another easy 7x7
grid: |
  . . . 4 . . 4
  . 3 . . . . .
  . . . . . 6 3
  5 . 4 . . . .
  . 2 . . . . 5
  . . . . . . .
  . . . . . . 8
