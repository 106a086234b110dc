genre: compass-construction
title: A hard 5x5
grid: |
  2 . . . .
  . . . . .
  . . . . .
  . . . . .
  . 2 . . .
arrows: {r2c1: right, r2c5: right, r3c5: right, r4c2: left, r4c3: up}
