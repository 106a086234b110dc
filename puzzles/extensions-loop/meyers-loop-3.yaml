# Posted to rec.puzzles on 9 January 2020.
genre: extensions-loop
title: Extensions 1, 6x6
author: Steven Meyers
grid: |
  . . 5 . 3 .
  5 2 2 . . 3
  . 2 . 2 2 .
  4 . . 3 2 .
  . 2 . 2 . 2
  5 . . 4 2 .
