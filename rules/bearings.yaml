extends: sudoku
name: Get Your Bearings
credit: EdTheAlchemist
rules:
  - Fill the grid so that each row, column and box holds every digit once. Boxes are numbered in reading order.
  - The digits 1 to 8 stand for the points of the compass, clockwise from one that is to be found. A 9 points nowhere.
  - A circled digit other than 9 starts a trail of so many steps, each going where the digit underfoot points.
  - Trails stay on the grid, enter no circle, share no cell and do not cross one another.
  - An end of a line has a signpost just when its digit is the number of that line's cells on trails.
sample-sizes: [[9, 9]]
code: {rows: [6]}
mechanics:
  - trails: {self-crossing: true}
  - signposts: {all-given: true}
ladder:
  - {technique: start-or-reservation, difficulty: 1.0, routine: true}
  - {technique: follow-the-needle, difficulty: 1.1, routine: true}
  - {technique: trail-length, difficulty: 1.1, routine: true}
  - {technique: blocked-bearing, difficulty: 1.8}
  - {technique: no-crossing, difficulty: 2.0}
  - {technique: signpost-count, difficulty: 2.0}
  - {technique: missing-signpost, difficulty: 2.2}
  - {technique: turn-the-compass, difficulty: 2.4}
  - {technique: one-bearing-per-house, difficulty: 2.5}
  - {technique: beyond-reach, difficulty: 2.5}
  - {technique: only-way-in, difficulty: 2.6}
  - {technique: test-the-compass, difficulty: 2.7, routes: 3}
  - {technique: scout-the-route, difficulty: 2.7, routes: 3}
  - {technique: no-way-in, difficulty: 2.9}
  - {technique: lay-the-trails, difficulty: 3.0}
  - {technique: test-the-compass, difficulty: 3.3}
  - {technique: scout-the-route, difficulty: 3.3}
  - {technique: either-way-round, difficulty: 3.4}
  - {technique: trail-budget, difficulty: 3.5}
what-if:
  levels:
    - follows: 2.8
      difficulty: 7.3
      short: 8
      without: [no-crossing]
    - follows: 3.4
      difficulty: 8.0
      short: 8
      without: [x-wing, hidden-pair, no-crossing, lay-the-trails]
  nested: 8.5
