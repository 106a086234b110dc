genre: kenken
title: A medium 6x6
size: [6, 6]
marks: |
  8+ . . 72x . .
  5 6+ 72x . . 3/
  2- . 10x . 3 .
  . 13+ . . 1- .
  . . 48x . 5/ 2-
  2/ . . . . .
regions: |
  A A A B B B
  C D E E E F
  G D H H I F
  G J J H K K
  J J L L M N
  O O L L M N
