genre: balls-in-pockets
title: A hard 6x6
grid: |
  1> .  .  .  .  .
  .  4> .  .  .  1^
  .  .  .  .  3< 1<
  .  0v 0^ .  .  .
  .  .  .  .  1> .
  .  .  .  .  .  .
