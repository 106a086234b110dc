genre: jigsaw
title: An easy 6x6
grid: |
  . 4 . 2 . .
  . . 6 . 4 1
  . . . . . 6
  . . . . . .
  . . . . . .
  3 . . . 1 .
regions: |
  A A A A A B
  A B B B B B
  C C C C D D
  C C E D D D
  E E E D F F
  E E F F F F
