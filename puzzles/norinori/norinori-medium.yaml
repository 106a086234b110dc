genre: norinori
title: A medium 7x7
size: [7, 7]
regions: |
  A B B B C C C
  A B B D D D E
  A F F G G E E
  A H H G G I E
  A H H G I I I
  A A J I I I K
  A J J J J K K
