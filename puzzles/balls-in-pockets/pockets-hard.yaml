genre: balls-in-pockets
title: A hard 5x5
grid: |
  .  .  .  .  .
  .  1> 1< .  .
  1v 1^ 2v 1v .
  .  .  1v .  .
  3^ .  .  .  2^
