genre: chaos
title: Another medium 6x6
grid: |
  . . . 4 . .
  2 1 . . . .
  3 . . . 4 .
  . 4 . 3 . 2
  . 6 . 2 . 4
  . . 3 . 1 .
walls: [r1c1|r1c2, r1c5|r1c6, r2c6|r3c6, r3c4|r4c4, r6c1|r6c2, r6c3|r6c4]
