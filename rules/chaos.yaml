name: Chaos Construction
rules:
  - Cut the grid into regions of your own finding, and fill it with digits as in a sudoku.
  - A region is connected, and has as many cells as a row. Any walls that are given part two regions.
  - Each row, column and region holds every digit from 1 up to the grid's width once.
grid: {sides: [2, 12]}
words: {node: dot, line: wall, gap: border}
sample-sizes: [[4, 4], [5, 5]]
usual-size: [6, 6]
mechanics:
  - houses
  - unknown-regions
ladder:
  - {from: sudoku}
  - {technique: same-region, difficulty: 1.0, routine: true}
  - {technique: region-full, difficulty: 1.0, routine: true}
  - {technique: wall-continues, difficulty: 1.1, routine: true}
  - {technique: no-twins, difficulty: 1.3, routine: true}
  - {technique: too-big, difficulty: 1.4, routine: true}
  - {technique: region-digit, difficulty: 1.6, routine: true}
  - {technique: only-way-out, difficulty: 1.8}
  - {technique: digit-needs-a-home, difficulty: 2.2}
  - {technique: digit-needs-a-home, difficulty: 2.9, point: true}
  - {technique: region-claiming, difficulty: 2.9}
  - {technique: way-to-a-digit, difficulty: 3.0}
  - {technique: region-subset, difficulty: 3.1}
  - {technique: no-pockets, difficulty: 3.5}
  - {technique: no-home-together, difficulty: 3.6}
  - {technique: law-of-leftovers, difficulty: 3.9}
  - {technique: few-layouts, difficulty: 4.2}
  - {technique: few-layouts, difficulty: 5.0, split: true}
without: [pointing, claiming]
what-if:
  levels:
    - {follows: 2.3, difficulty: 7.3}
    - {follows: 4.2, difficulty: 7.6, without: [no-pockets, no-home-together, few-layouts]}
  nested: 8.5
