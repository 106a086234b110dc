genre: masyu
title: Another hard 7x7
grid: |
  . . . . . . .
  w w . . . . w
  . . . . . . b
  . . w b . b .
  w . . . . . .
  . . . . . . .
  . . . b . w .
