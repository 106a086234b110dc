genre: ripple-effect
title: An easy 6x6
grid: |
  1 . . . 5 .
  2 . . . 1 .
  4 . 2 1 . 5
  . . . 5 . 2
  . . . . 6 .
  . 1 2 . . 3
regions: |
  A A B B B B
  A A C C B B
  C C C D E E
  F G G D E E
  F H G D E E
  F H H D D D
