genre: jigsaw
title: A medium 6x6
grid: |
  . . . . 3 .
  . . . . 2 5
  . . . . . .
  . 1 . 3 . .
  2 . . . . .
  . . . . 6 .
regions: |
  B B B A A A
  D B C C A A
  D B B C A E
  D D C C E E
  D D F C E E
  F F F F F E
