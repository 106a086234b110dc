genre: star-battle
title: A medium 7x7
size: [7, 7]
regions: |
  A A A B B B B
  A A C B B B B
  A A C B D D B
  E F C C D D D
  E F C D D D D
  E F F D D D D
  F F G G G D D
