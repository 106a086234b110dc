genre: balls-on-hills
title: Another easy 7x7
grid: |
  6v .  .  3< 0> 0> .
  .  0^ .  0v 1> .  .
  .  0> .  .  .  .  0v
  0> .  .  0< .  .  .
  0> .  2v .  0< 0< .
  .  .  .  .  1> 1> 1<
  .  0< 0< .  .  1< 3^
