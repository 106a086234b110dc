genre: masyu
title: Another expert 7x7
grid: |
  . . . . . . .
  w . w . . . w
  . . . w . . b
  . . w . . b .
  w . . . . . .
  . . . . . . .
  . . . b . w .
