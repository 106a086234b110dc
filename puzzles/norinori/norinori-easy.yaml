genre: norinori
title: An easy 7x7
size: [7, 7]
regions: |
  A A A A B B B
  C C C C B D B
  C C E E B D D
  F F F E B G H
  F F G G G G H
  F F I J J K H
  I I I J J K H
