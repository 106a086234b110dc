genre: heyawake
title: A medium 7x7
grid: |
  0 . 0 . . . .
  . . . . . . .
  . . . . 1 . .
  . . . . . . .
  1 . . 0 . 1 .
  . . . . . . .
  . . . . . . .
regions: |
  A A B B C C C
  A A D D C C C
  E F D D G G G
  E F H H G G G
  I J K L L M M
  I J K L L M M
  I J K N N N N
