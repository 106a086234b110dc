genre: simple-loop
title: A medium 8x8
grid: |
  . . # . . . . .
  . . # . . . . .
  . . # # . . # #
  . . . . . . . .
  . . . . . . . .
  . . # . # . . #
  . . . . . . . .
  . . . # . . . .
