extends: sudoku
grid: {square: false}
sample-sizes: [[5, 6], [6, 5]]
