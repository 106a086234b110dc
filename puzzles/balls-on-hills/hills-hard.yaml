genre: balls-on-hills
title: A hard 4x4
grid: |
  0> 2> 1< 3v
  .  1^ 1^ 2v
  .  1< .  0<
  0> 1< .  3^
