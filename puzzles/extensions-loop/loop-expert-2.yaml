genre: extensions-loop
title: Another expert 7x7
grid: |
  . . . . . . .
  . 3 . . . . .
  . . . . . 6 3
  . . 4 . . . .
  . 2 . . . 3 5
  . . . . . . .
  . . 6 . . . .
