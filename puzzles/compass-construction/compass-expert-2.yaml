genre: compass-construction
title: Another expert 6x6
grid: |
  . . . . . .
  . . . 2 . 6
  . 6 . . . .
  3 . . . . .
  . . . . . 5
  . . . . . .
arrows: {r1c1: right, r1c6: right, r4c1: left, r5c2: down, r6c5: down, r6c6: down}
