genre: highways
title: Another expert 6x6
grid: |
  . . . . m .
  3 m . . m 3
  . m . 7 . .
  . . . . . m
  . 5 . . . .
  . . . m m m
belts: [r1c2|r2c2, r2c3|r2c4, r4c1|r4c2, r4c2|r4c3, r4c5|r4c6, r4c5|r5c5, r5c3|r6c3]
