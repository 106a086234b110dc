genre: jigsaw
title: Another medium 9x9
grid: |
  . 4 . . 7 5 . . .
  . . . 2 5 . . . .
  . . . 6 . . . . 7
  . . 8 . . 1 . . .
  6 . 3 . . . 4 . 1
  . . . 1 . . 2 . .
  9 . . . . 2 . . .
  . . . . 9 6 . . .
  . . . 5 6 . . 7 .
regions: |
  A A A A A A A A B
  C D D D D A B B B
  C D E E D D B B F
  C D E E D E B B F
  C C C E E E F B F
  C G C C G E F F F
  G G G G G G H F F
  I I G I H H H H H
  I I I I I I H H H
