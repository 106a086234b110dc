genre: compass-construction
title: Another medium 6x6
grid: |
  . 1 . . . .
  . . . . . .
  . . 4 . . .
  . . 6 . . .
  . . . 1 . .
  . . . . . .
arrows: {r1c4: up, r1c6: down, r3c1: up, r4c4: right, r5c4: right, r6c4: down}
