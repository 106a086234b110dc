genre: masyu
title: A hard 6x6
grid: |
  . . . . . .
  . w . . . .
  . . w b . w
  w . . . . .
  . w . w w w
  . . . . . .
