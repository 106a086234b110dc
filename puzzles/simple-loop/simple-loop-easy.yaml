genre: simple-loop
title: An easy 8x8
grid: |
  # . . . . . . .
  . . # # # . . .
  . . . . # # # .
  # # # . . . . .
  . . . . . # # #
  . # # # . . . .
  . . . # # # . .
  . . . . . . . #
