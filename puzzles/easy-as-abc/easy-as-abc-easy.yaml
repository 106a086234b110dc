genre: easy-as-abc
title: An easy 5x5
grid: |
  . . . . .
  . . . . 2
  . . . . .
  . . . . .
  . . . . .
top: [3, 3, 1, 2, null]
bottom: [null, null, null, 3, null]
left: [null, null, 3, 2, 2]
right: [null, null, null, 3, 3]
