genre: highways
title: Another expert 6x6
grid: |
  . . . . . .
  . . . . . .
  . 4 . . 4 .
  . . . . . .
  . . . . . .
  m . . 3 . .
belts: [r1c2|r2c2, r1c3|r1c4, r1c5|r2c5, r2c4|r2c5, r3c1|r3c2, r3c2|r4c2, r3c3|r3c4, r3c6|r4c6, r4c2|r5c2, r4c5|r5c5,
  r5c2|r6c2, r5c3|r5c4]
