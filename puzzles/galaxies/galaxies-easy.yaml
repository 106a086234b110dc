genre: galaxies
title: An easy 5x5
size: [5, 5]
centres: [r1c1, r1c5, r1.5c4, r2.5c3, r3c1.5, r3.5c5, r4c1, r5c2, r5c4]
