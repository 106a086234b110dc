genre: suguru
title: A medium 6x6
grid: |
  . . 3 2 . .
  . . . . . .
  1 . 5 . . 5
  . . . . . 2
  . . . . . .
  . . . . 4 .
regions: |
  A A B B C D
  A A B B C D
  E F F C C D
  E F G C D D
  E F G H H H
  E F G G H H
