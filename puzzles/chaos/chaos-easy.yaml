genre: chaos
title: An easy 4x4
grid: |
  3 . 2 1
  . 1 . .
  4 3 . .
  . 2 . .
walls: [r1c2|r2c2, r2c3|r2c4, r2c3|r3c3, r3c2|r3c3, r4c1|r4c2, r4c2|r4c3]
