genre: tapa
title: A medium 7x7
grid: |
  1   1,2 .   .   .   .   .
  .   .   .   .   .   .   3
  .   .   .   4   .   .   .
  .   .   .   .   1   .   .
  .   .   .   2   .   .   .
  5   .   .   1   .   .   .
  .   .   .   .   .   .   .
