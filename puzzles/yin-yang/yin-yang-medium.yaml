genre: yin-yang
title: A medium 7x7
grid: |
  . . . . . . .
  . . . . . . .
  . . w . w . .
  . w . w . . .
  . w . w . w .
  w . . . w . .
  . w . . . . .
