genre: ripple-effect
title: A medium 6x6
grid: |
  . . . . . .
  . . . . . .
  2 . . . . .
  . . . . 5 .
  . . 6 3 . 1
  . . 1 . . .
regions: |
  A B B B C C
  A B D D D C
  A E D F F C
  A E F F F G
  E E H H H G
  E H H H G G
