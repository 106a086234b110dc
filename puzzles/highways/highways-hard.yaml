genre: highways
title: An expert 7x7
grid: |
  . . . m m . m
  . 5 . . 4 . m
  . . . . m . .
  . . . . 4 . .
  3 2 . . . . m
  . . m m . 3 .
  . . 3 . . . .
belts: [r2c2|r2c3, r2c6|r3c6, r3c2|r3c3, r4c1|r4c2, r4c4|r5c4, r4c6|r4c7, r5c7|r6c7, r6c2|r7c2, r6c5|r7c5]
