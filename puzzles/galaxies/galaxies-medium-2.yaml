genre: galaxies
title: Another medium 7x7
size: [7, 7]
centres: [r1c1.5, r1c3, r1.5c4, r2c3, r2c7, r2.5c2, r3c1, r3c4, r3c6, r3.5c5, r4.5c4, r5c3, r5c5, r6c1.5, r6.5c6.5, r7c3.5,
  r7c5]
