genre: galaxies
title: Another easy 7x7
size: [7, 7]
centres: [r1c3, r1.5c4.5, r1.5c7, r2c3, r3.5c2.5, r3.5c5, r4c6.5, r6c1.5, r6c5, r6.5c6, r7c3.5]
