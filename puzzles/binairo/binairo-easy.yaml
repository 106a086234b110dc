genre: binairo
title: An easy 8x8
grid: |
  . . . . . . . .
  w . w b . b . .
  . . . . . . . b
  . . . . . b . b
  w . . w . . . .
  b . . . . b . b
  w b . b . . . .
  . b . . b b w b
