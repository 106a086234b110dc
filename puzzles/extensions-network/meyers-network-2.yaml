# Posted to rec.puzzles on 9 January 2020.
genre: extensions-network
title: Extensions 2, second 4x4 (as printed)
author: Steven Meyers
grid: |
  1 . 1 4
  2 . 1 .
  4 . 4 3
  2 2 . .
