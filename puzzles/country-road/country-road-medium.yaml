genre: country-road
title: A medium 7x7
grid: |
  . . . . 3 . .
  . . . . . . .
  3 . . . . . .
  . . 1 . . . .
  . . . . . . .
  . . . . . . .
  . . 2 . . . .
regions: |
  A A B B C C C
  A D D B E E F
  G G G H E I F
  J G H H K I F
  J L L M K N F
  J L L M M N N
  J L O O O N N
