genre: galaxies
title: A medium 7x7
size: [7, 7]
centres: [r1c1, r1c4, r1c7, r2c3, r2.5c1, r3c6.5, r3.5c3, r3.5c4.5, r4c1.5, r5.5c6.5, r6c2, r6c4.5, r7c3.5]
