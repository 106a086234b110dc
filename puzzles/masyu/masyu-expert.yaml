genre: masyu
title: An expert 8x8
grid: |
  . w w . . . . .
  . . . . . w . .
  w . . . w w . .
  . w . . w . . .
  . . . . . . b .
  b . . w . . . w
  . . . . . w . .
  . . . w . . . .
