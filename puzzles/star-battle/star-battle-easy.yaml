genre: star-battle
title: An easy 7x7
size: [7, 7]
regions: |
  A A A A A A A
  A A A A A A B
  C C D D E E B
  C C D D D D B
  C C C F D D G
  C C C F D G G
  C C C G G G G
