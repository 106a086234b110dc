genre: compass-construction
title: A medium 6x6
grid: |
  . . . . . .
  . . 5 . . .
  . . . . . .
  . . 2 . 1 .
  . . . . . .
  . . 1 3 . .
arrows: {r2c3: left, r4c6: right, r5c4: up, r6c2: right, r6c3: down, r6c4: down}
