genre: yajilin
title: A medium 6x6
grid: |
  .  .  .  .  .  .
  .  0^ .  .  .  1^
  .  .  .  0v .  .
  .  .  .  .  0< .
  1v .  .  .  .  .
  .  .  .  .  .  1<
