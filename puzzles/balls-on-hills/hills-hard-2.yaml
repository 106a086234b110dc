genre: balls-on-hills
title: Another hard 7x7
grid: |
  .  .  .  .  0> .  .
  .  0^ 4> 0v 1> .  .
  2^ .  .  .  .  .  0v
  .  .  3v 0< .  .  .
  0> .  .  .  .  0< 2v
  .  .  .  .  1> 1> .
  6^ .  .  .  .  .  3^
