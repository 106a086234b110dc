genre: compass-construction
title: An expert 5x5
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . 1
  4 . . . .
arrows: {r1c4: up, r1c5: left, r2c4: right, r4c1: left, r5c4: right}
