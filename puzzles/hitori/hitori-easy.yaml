genre: hitori
title: An easy 7x7
grid: |
  4 3 6 7 4 7 1
  3 7 1 4 6 7 5
  5 4 2 1 6 5 1
  5 2 1 6 7 3 2
  7 1 4 4 5 1 6
  6 6 5 3 7 4 7
  1 5 3 3 1 2 5
