genre: masyu
title: A medium 8x8
grid: |
  b . . . w w . .
  . . . . . w . .
  . . b . . . w .
  . . . . w . . .
  . w w . . . w .
  . w . . w . . .
  . . . . . . b .
  . w . w . . . .
