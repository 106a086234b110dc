genre: galaxies
title: An expert 9x9
size: [9, 9]
centres: [r1c2.5, r1c8, r1.5c6.5, r2c2, r2.5c9, r3c2, r3c4, r3c8, r4.5c1.5, r5c3.5, r5c5, r5c6.5, r5c9, r6c1, r6c8.5,
  r7.5c5, r8c2.5, r8c6.5, r9c5, r9c7.5]
