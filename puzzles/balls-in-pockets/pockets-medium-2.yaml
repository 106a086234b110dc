genre: balls-in-pockets
title: Another medium 7x7
grid: |
  .  .  4> 3< .  0v .
  .  .  .  .  .  .  5<
  .  .  .  .  .  .  4<
  .  .  .  2> 1> 0^ .
  .  1v 0v 1^ .  .  .
  .  .  .  .  3^ .  .
  .  .  .  .  .  .  .
