genre: nonogram
title: An easy 8x8
size: [8, 8]
top:
- [1]
- [6]
- [7]
- [5]
- [3]
- [4]
- [3]
- [3]
left:
- [2]
- [3]
- [2, 1]
- [3, 2]
- [7]
- [6]
- [4]
- [1, 1]
