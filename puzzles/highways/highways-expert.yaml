genre: highways
title: An expert 6x6
grid: |
  . . . 4 . .
  . m m . . m
  3 . . . 3 m
  . m 4 m . .
  . . . . m m
  m . . 3 . .
belts: [r3c2|r4c2]
