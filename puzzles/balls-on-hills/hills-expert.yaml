genre: balls-on-hills
title: A hard 5x5
grid: |
  4v 2> .  .  .
  3> .  1> .  2<
  .  .  1< .  0<
  0> 3> 1v .  0v
  0> .  .  .  3<
