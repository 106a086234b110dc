# deduce generate masyu --grade easy --seed 2
genre: masyu
title: Another easy 7x7
grid: |
  . . . . . w .
  . w w . . . .
  . . . . . . b
  . . w b . b .
  w . . . . . .
  . . . . w . .
  . . . b . w .
