genre: masyu
title: A medium 6x6
grid: |
  b w w . . .
  w . . . w .
  . . w . . .
  . . w . . b
  w . . . . .
  . . . w . b
