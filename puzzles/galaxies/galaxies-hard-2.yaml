genre: galaxies
title: Another hard 7x7
size: [7, 7]
centres: [r1c2.5, r2c3.5, r2c7, r2.5c2, r3c1, r3c6, r3.5c4.5, r4c2, r5c5, r5.5c3, r6c1, r6c5, r6c6.5, r7c3, r7c5.5, r7c7]
