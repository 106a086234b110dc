genre: yin-yang
title: An easy 7x7
grid: |
  w . . . . . w
  w . b . . b .
  . b . b w . b
  . b . . . w .
  . . w w . b .
  . . w . . w .
  . w . w w . w
