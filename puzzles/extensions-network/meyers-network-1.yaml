# Posted to rec.puzzles on 9 January 2020.
genre: extensions-network
title: Extensions 2, first 4x4
author: Steven Meyers
grid: |
  1 . 2 1
  4 5 . 4
  4 . 3 .
  1 4 . 3
