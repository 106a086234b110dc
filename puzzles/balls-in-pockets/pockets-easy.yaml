genre: balls-in-pockets
title: An easy 5x5
grid: |
  .  1< .  .  .
  4> 2> 1< 1> .
  .  1< .  2< .
  .  .  .  .  .
  0^ .  1> 1> 4^
