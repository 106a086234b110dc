genre: towers
title: An easy 5x5
size: [5, 5]
bottom: [null, null, null, 4, null]
left: [3, null, null, null, null]
right: [null, 3, null, 5, 3]
