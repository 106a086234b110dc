genre: jigsaw
title: A hard 6x6
grid: |
  2 . . . . .
  . . . . 5 .
  . . . . . .
  . . . 4 . 1
  3 . . . 2 .
  . . . . . .
regions: |
  B B B A A A
  C B B B A A
  C C C C A D
  C F F E E D
  F F E E D D
  F F E E D D
