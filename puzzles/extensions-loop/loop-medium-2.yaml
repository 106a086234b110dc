genre: extensions-loop
title: Another medium 7x7
grid: |
  . . . . . . .
  . 3 . . . . .
  . . . . . 6 3
  5 . 4 . . . .
  . 2 . . . 3 5
  . . . . . . .
  . . 6 . . . .
