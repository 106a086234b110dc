extends: sudoku
name: Get Your Bearings
credit: EdTheAlchemist
rules:
  - Solve a sudoku whose digits are compass points, which steer trails across the grid.
  - Each row, column and box holds the digits 1 to 9 once.
  - The digits 1 to 8 stand for the eight points of the compass, in clockwise order. Which way 1 points is for you to find.
  - A circled digit from 1 to 8 starts a trail of that many steps. A circled 9 starts none, and is on none.
  - Each step goes to the next cell, straight or diagonally, in the direction of the digit that it leaves.
  - A 9 points nowhere, so a trail can end on one but can't go on from it.
  - Trails stay on the grid, enter no circle, visit no cell twice, share no cell and do not cross one another.
  - A signpost outside says that the digit next to it is how many cells of that row or column are on trails.
  - Those cells include the circles that start trails. Where there is no signpost, the digit is not that number.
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
