genre: extensions-loop
title: A loop that needs what-ifs
grid: |
  . . . . . .
  . . . . . .
  . . 4 . 3 .
  . . . . 4 .
  4 . . . . 5
