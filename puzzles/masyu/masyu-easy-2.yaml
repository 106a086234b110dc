genre: masyu
title: Another medium 7x7
grid: |
  . . . . . w .
  . w w . . . .
  . . . . . . b
  . . w b . b .
  w . . . . . .
  . . . . w . .
  . . . b . w .
