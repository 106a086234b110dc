genre: cave
title: An easy 7x7
grid: |
  .  .  .  .  6  .  2
  2  .  .  6  10 7  .
  .  .  .  .  8  .  .
  .  .  .  .  8  .  .
  .  .  4  .  .  .  .
  .  9  .  .  .  7  8
  .  .  .  4  .  .  .
