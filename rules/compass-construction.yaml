name: Compass Construction
credit: Myxo and MaizeGator
rules:
  - Cut the grid into regions with one arrow each, and fill it with digits as in a sudoku.
  - A region is connected, and has as many cells as a row.
  - Each row, column and region holds every digit from 1 up to the grid's width once.
  - "The digit on an arrow counts the cells of its region that are ahead: level with it or further on, itself included."
  - So an arrow that points up counts its region's cells in its own row and in all the rows above.
  - A region without its arrow cell is a piece, and must still be connected.
  - No two pieces have the same shape, and no two have the same sum of digits.
grid: {sides: [5, 12]}
sample-sizes: [[5, 5]]
usual-size: [6, 6]
code: {rows: [last]}
mechanics:
  - houses
  - arrow-regions
  - pieces: {different-shapes: true, different-sums: true}
ladder:
  - {from: sudoku}
  - {technique: last-region, difficulty: 1.0, routine: true}
  - {technique: region-full, difficulty: 1.0, routine: true}
  - {technique: arrow-range, difficulty: 1.3}
  - {technique: region-reach, difficulty: 1.4, routine: true}
  - {technique: quota-met, difficulty: 1.6}
  - {technique: no-twins, difficulty: 1.6, routine: true}
  - {technique: region-digit, difficulty: 1.6, routine: true}
  - {technique: only-way-out, difficulty: 1.8}
  - {technique: piece-in-one-piece, difficulty: 2.0}
  - {technique: digit-needs-a-home, difficulty: 2.2}
  - {technique: only-one-in-reach, difficulty: 2.3}
  - {technique: arrow-stretch, difficulty: 2.4}
  - {technique: too-far, difficulty: 2.5}
  - {technique: needed-cell, difficulty: 2.7}
  - {technique: digit-needs-a-home, difficulty: 2.9, point: true}
  - {technique: region-claiming, difficulty: 2.9}
  - {technique: way-to-a-digit, difficulty: 3.0}
  - {technique: region-subset, difficulty: 3.1}
  - {technique: fence, difficulty: 3.2}
  - {technique: shape-checklist, difficulty: 3.3}
  - {technique: common-peers, difficulty: 3.5}
  - {technique: no-pockets, difficulty: 3.7}
  - {technique: law-of-leftovers, difficulty: 3.9}
  - {technique: needed-shape, difficulty: 4.0}
  - {technique: few-routes, difficulty: 4.0}
  - {technique: few-layouts, difficulty: 4.2}
  - {technique: few-layouts, difficulty: 4.8, split: true}
what-if:
  levels:
    - {follows: 3.5, difficulty: 7.3, short: 8, without: [fence, shape-checklist, common-peers, x-wing, swordfish, hidden-triple, naked-triple, hidden-pair]}
  nested: 8.5
