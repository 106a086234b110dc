genre: lits
title: A medium 7x7
size: [7, 7]
regions: |
  A A B B B B C
  A B B B D C C
  A E F F D D C
  E E F G D D D
  E E F G G G D
  E H F F G G G
  E H H H H H H
