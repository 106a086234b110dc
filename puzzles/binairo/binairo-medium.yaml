genre: binairo
title: A medium 8x8
grid: |
  b . . . . w . .
  . b . . . . . .
  w . . . w . b .
  . b . . b . b w
  . . . w w . w .
  . . . b . w . .
  b . . w b . . b
  . . . b . . . w
