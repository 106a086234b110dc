genre: masyu
title: A first Masyu
grid: |
  . w . . . .
  . . . . b .
  . w w . . .
  . . . w w .
  . w . . . w
  . w . . . .
