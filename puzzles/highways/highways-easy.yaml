genre: highways
title: An easy 5x5
grid: |
  m . . . .
  . 5 . 4 .
  . . . . 3
  . 3 . m .
  m m . 3 .
belts: [r2c1|r3c1, r2c2|r2c3, r4c3|r4c4, r5c1|r5c2]
