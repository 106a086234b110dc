genre: balls-in-pockets
title: Another hard 7x7
grid: |
  .  .  4> .  0v .  .
  .  .  0^ .  .  .  .
  0> .  .  .  .  .  4<
  .  .  1v 2> .  0^ 3v
  .  1v 0v 1^ .  .  .
  .  .  .  .  3^ .  .
  .  .  .  .  .  .  4^
