name: Sudoku
credit: Howard Garns
rules:
  - Fill the grid so that each row, column and box holds every digit once.
  - Boxes are numbered in reading order.
grid: {sides: [4, 16]}
sample-sizes: [[4, 4], [6, 6], [9, 9]]
mechanics:
  - houses: {boxes: true}
# The difficulties are Sudoku Explainer's.
ladder:
  - {technique: full-house, difficulty: 1.0, routine: true}
  - {technique: hidden-single, difficulty: 1.2, routine: true, within: [box]}
  - {technique: hidden-single, difficulty: 1.5, routine: true, within: [row, column]}
  - {technique: naked-single, difficulty: 2.3}
  - {technique: pointing, difficulty: 2.6}
  - {technique: claiming, difficulty: 2.8}
  - {technique: naked-pair, difficulty: 3.0}
  - {technique: x-wing, difficulty: 3.2}
  - {technique: hidden-pair, difficulty: 3.4}
  - {technique: naked-triple, difficulty: 3.6}
  - {technique: swordfish, difficulty: 3.8}
  - {technique: hidden-triple, difficulty: 4.0}
  - {technique: naked-quad, difficulty: 5.0}
  - {technique: jellyfish, difficulty: 5.2}
  - {technique: hidden-quad, difficulty: 5.4}
what-if:
  levels:
    - {follows: 2.3, difficulty: 7.0}
    - {follows: 3.4, difficulty: 8.5}
  nested: 9.5
