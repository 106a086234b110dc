genre: chaos
title: An expert 6x6
grid: |
  . . 1 . . .
  . . . . . .
  2 . . 5 . 4
  4 . . . . .
  . . 6 . 5 .
  . . . 1 . .
walls: [r1c1|r2c1, r1c3|r1c4, r1c5|r2c5, r2c1|r2c2, r2c4|r2c5, r2c5|r2c6, r2c6|r3c6, r3c2|r4c2, r3c3|r4c3, r3c4|r3c5,
  r4c1|r4c2, r4c4|r4c5, r5c1|r6c1, r5c3|r5c4, r5c5|r5c6, r5c6|r6c6]
