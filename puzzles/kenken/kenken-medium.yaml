genre: kenken
title: A medium 6x6
size: [6, 6]
marks: |
  30x . . 18x . 15+
  4- 5/ . . . .
  . 11+ . . . 90x
  48x . 7+ 16+ . .
  . 3- . . . .
  . . 3- . . 1
regions: |
  A A A B B C
  D E E B C C
  D F F F C G
  H H I J J G
  H K I I J G
  H K L L J M
