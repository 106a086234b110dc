genre: country-road
title: An easy 7x7
grid: |
  . 3 2 2 . . .
  . . . . . . .
  . . . . 2 . .
  . . . . . . .
  . . . . . . .
  4 . . . 4 . .
  . . . . . . .
regions: |
  A B C D D E E
  F B C G D E E
  F B G G H E H
  I I I J H H H
  I K L J J J M
  N N O J M M M
  N N O O P P P
