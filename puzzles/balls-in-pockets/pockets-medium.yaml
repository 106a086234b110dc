genre: balls-in-pockets
title: A medium 4x4
grid: |
  .  1< .  .
  .  1> 1< .
  1> 0v .  .
  .  .  2< 2^
