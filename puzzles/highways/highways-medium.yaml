genre: highways
title: A medium 5x5
grid: |
  . . 3 . .
  m . . m m
  m 4 . . .
  . . . 3 .
  m m . . .
belts: [r3c3|r3c4, r4c2|r4c3, r5c3|r5c4]
