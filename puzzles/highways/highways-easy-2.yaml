genre: highways
title: Another easy 6x6
grid: |
  . . . m . m
  . . 6 . . .
  . m . . . .
  . . . m . 2
  2 m 3 m 2 .
  . m . . . .
belts: [r1c2|r2c2, r1c3|r2c3, r2c4|r2c5, r3c5|r3c6, r3c5|r4c5]
