genre: lits
title: An easy 7x7
size: [7, 7]
regions: |
  A A A B C C C
  A B A B B B C
  A B B B B B D
  E E B F F D D
  E B B G F F D
  E B G G D D D
  E E E G G D D
