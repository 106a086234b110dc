# Posted to rec.puzzles on 9 January 2020.
genre: extensions-network
title: Extensions 2, 6x6
author: Steven Meyers
grid: |
  2 5 3 5 . 3
  1 4 1 3 1 2
  . 6 3 3 4 2
  2 . 2 . 5 4
  . 5 1 3 . 2
  5 . 3 5 3 .
