genre: chaos
title: Another expert 6x6
grid: |
  . . . . 4 3
  5 . 2 1 . .
  . 5 . . . .
  . . . 6 . .
  . 3 . 4 . .
  6 . . . 5 4
walls: [r2c4|r2c5, r2c5|r3c5, r4c1|r5c1, r5c3|r6c3]
