# Posted to rec.puzzles on 9 January 2020, but for the repair.
genre: extensions-network
title: Extensions 2, second 4x4 (our repair)
author: Steven Meyers
note: "Not as he printed it: we changed r2c3 from 1 to 2, the only one-cell change that leaves one solution."
grid: |
  1 . 1 4
  2 . 2 .
  4 . 4 3
  2 2 . .
