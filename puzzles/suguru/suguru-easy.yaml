genre: suguru
title: An easy 6x6
grid: |
  3 . . . . .
  . . . . . 2
  2 . . . . .
  . . . . . 1
  . . . . . 5
  3 . . . 3 .
regions: |
  A A B B C C
  A A A D C C
  E E E D C F
  E G E D F F
  G G G D F F
  G G H H H H
