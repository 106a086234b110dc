genre: akari
title: An easy 7x7
grid: |
  . . 1 . . # .
  . # . . 1 . 2
  # # # 0 # . .
  . . . . . . .
  . . # 0 # # #
  1 . 0 . . # .
  . # . . 2 . .
