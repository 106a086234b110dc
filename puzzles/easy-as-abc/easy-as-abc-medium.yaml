genre: easy-as-abc
title: A medium 5x5
size: [5, 5]
top: [null, null, null, 2, null]
bottom: [null, 1, null, null, null]
left: [2, null, 1, null, 2]
right: [null, null, null, 3, 1]
