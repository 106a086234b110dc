genre: jigsaw
title: A hard 7x7
grid: |
  . 3 . 1 . . .
  . . . . 3 . .
  5 . . . . . .
  3 . . . 6 2 .
  . . . . . . .
  . . . . . . .
  . . . . . 7 .
regions: |
  B B B A A A A
  D D B B A A C
  D B B C A C C
  D F F C C C E
  D D F F E E E
  D G F F F E E
  G G G G G G E
