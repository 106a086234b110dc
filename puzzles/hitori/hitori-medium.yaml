genre: hitori
title: A medium 7x7
grid: |
  6 4 1 4 2 5 6
  7 3 4 5 5 2 6
  3 1 2 7 6 6 2
  1 4 6 2 2 7 3
  7 6 7 3 4 2 1
  5 7 3 1 7 4 5
  4 4 6 6 7 3 2
