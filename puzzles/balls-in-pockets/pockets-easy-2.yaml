genre: balls-in-pockets
title: Another easy 7x7
grid: |
  6> .  .  .  0v .  .
  0> .  0^ 5v .  .  .
  .  .  .  .  .  .  0<
  .  .  0< .  .  .  .
  .  1v .  .  0< .  .
  .  .  1v 0< 0> .  .
  .  .  .  .  .  0< .
