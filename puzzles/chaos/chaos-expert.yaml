genre: chaos
title: An expert 5x5
grid: |
  2 . . . .
  5 . . . .
  . 4 . . .
  . 3 . . .
  . . . 1 .
walls: [r1c1|r1c2, r1c2|r1c3, r1c4|r2c4, r2c1|r2c2, r2c4|r2c5, r3c2|r3c3, r3c4|r3c5, r3c5|r4c5, r4c1|r4c2, r4c2|r4c3,
  r4c3|r4c4, r4c5|r5c5]
