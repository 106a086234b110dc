genre: heyawake
title: An easy 7x7
grid: |
  . . . . 0 . .
  . . . . 0 . .
  . . . . . . .
  2 . 1 . . . .
  . . . . . . .
  . . . . . 0 .
  . . . . . . .
regions: |
  A A B B C C C
  A A B B D E E
  F F B B G G G
  H H I I J K K
  H H I I J K K
  H H I I J L L
  H H M M N L L
