genre: cave
title: A medium 7x7
grid: |
  .  .  3  3  .  .  .
  2  .  .  .  .  8  .
  .  5  .  .  .  .  .
  .  .  .  .  .  .  .
  .  .  .  7  .  .  .
  .  .  .  7  5  .  8
  .  .  .  .  6  10 .
