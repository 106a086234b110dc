genre: compass-construction
title: An easy 5x5
grid: |
  . . . . .
  2 . . . .
  . . . 5 .
  . . . . .
  4 2 . . .
arrows: {r2c1: down, r2c5: left, r3c1: up, r4c1: up, r4c4: up}
