genre: galaxies
title: A hard 9x9
size: [9, 9]
centres: [r1c1, r1c3, r1c4, r1c9, r1.5c2, r2c1, r2c6, r2c7, r2.5c3, r2.5c8.5, r4c3, r4c4.5, r4c8, r4c9, r4.5c1.5, r6c1,
  r6c5, r6c6, r6c7, r6c9, r6.5c2, r7c9, r8c7, r8.5c4, r8.5c8.5, r9c1.5, r9c3, r9c7]
