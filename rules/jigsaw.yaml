name: Jigsaw Sudoku
rules:
  - Fill the grid so that each row, column and outlined region holds every digit once.
grid: {sides: [3, 16], square: true, full-regions: true}
sample-sizes: [[5, 5], [6, 6], [7, 7]]
usual-size: [9, 9]
mechanics:
  - houses: {regions: true}
ladder:
  - {from: sudoku}
  - {technique: common-peers, difficulty: 3.5}
  - {technique: law-of-leftovers, difficulty: 3.1, cells: 2}
  - {technique: law-of-leftovers, difficulty: 4.1, cells: 5}
what-if:
  levels:
    - {follows: 2.3, difficulty: 8.3}
    - {follows: 3.4, difficulty: 8.7}
  nested: 9.5
