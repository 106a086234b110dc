genre: compass-construction
title: Another easy 6x6
grid: |
  . . . . . .
  5 . 1 . . .
  1 . . . 2 .
  . . . . 6 .
  . . 3 . . .
  . . . 5 4 .
arrows: {r2c6: down, r3c1: down, r3c2: left, r3c5: right, r5c2: down, r6c6: up}
