genre: extensions-loop
title: Another hard 7x7
grid: |
  . . . . . . .
  . 3 . . . . .
  . . 4 . . 6 3
  . . 4 . . . .
  . . . . . . 5
  . . . . . . .
  8 . . . . . .
