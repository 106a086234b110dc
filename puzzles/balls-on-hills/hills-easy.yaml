genre: balls-on-hills
title: An easy 4x4
grid: |
  .  .  2< 1<
  0^ .  .  .
  2^ .  0< 0^
  3^ .  .  .
