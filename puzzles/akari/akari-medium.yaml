genre: akari
title: A medium 7x7
grid: |
  . 2 . . . . #
  # . . 2 # 1 .
  . # . . . . #
  # . # . # . #
  # . . . . # .
  . 3 # 0 . . #
  # . . . . 2 .
