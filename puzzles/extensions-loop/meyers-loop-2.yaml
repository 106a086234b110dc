# Posted to rec.puzzles on 9 January 2020.
genre: extensions-loop
title: Extensions 1, second 4x4
author: Steven Meyers
grid: |
  . . 3 .
  3 . . 2
  . . . .
  . 3 . 4
