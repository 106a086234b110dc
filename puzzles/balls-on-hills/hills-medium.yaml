genre: balls-on-hills
title: A medium 4x4
grid: |
  0> 0< .  3v
  .  .  .  0<
  3> .  0< .
  0> .  .  .
