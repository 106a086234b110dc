genre: kenken
title: An easy 6x6
size: [6, 6]
marks: |
  6 1- 11+ 5 12x .
  2- . . . . 144x
  . 10+ . 1 . .
  6+ 2- 3x 1- . .
  . . . 2 3/ 5/
  3- . 9+ . . .
regions: |
  A B C D E E
  F B C C E G
  F H H I G G
  J K L M M G
  J K L N O P
  Q Q R R O P
