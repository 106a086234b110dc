# The rule set of a sudoku that has any of these mechanics' keys, none of which it needs.
extends: sudoku
name: Variant Sudoku
optional: [cages, regions]
mechanics: [cages, variants]
ladder:
  - {from: killer}
  - {technique: marked-cell, difficulty: 1.1, routine: true}
  - {technique: twin-cells, difficulty: 1.6}
  - {technique: dot-pair, difficulty: 1.8}
  - {technique: thermometer-bounds, difficulty: 1.8}
  - {technique: quadruple, difficulty: 1.8}
  - {technique: sandwich-crusts, difficulty: 1.9}
  - {technique: skyscraper-ceiling, difficulty: 1.9}
  - {technique: whisper-polarity, difficulty: 1.9}
  - {technique: line-cycle, difficulty: 2.0}
  - {technique: neighbour-rule, difficulty: 2.1}
  - {technique: renban-range, difficulty: 2.2}
  - {technique: arrow-minimum, difficulty: 2.2}
  - {technique: sum-bounds, difficulty: 2.2}
  - {technique: line-ends, difficulty: 2.4}
  - {technique: sum-combinations, difficulty: 2.4}
  - {technique: sandwich-filling, difficulty: 2.5}
  - {technique: crowded-partners, difficulty: 2.5}
  - {technique: misfit-digit, difficulty: 2.5, cells: 3}
  - {technique: forced-digit, difficulty: 2.7}
  - {technique: line-ends, difficulty: 2.9, coarse: true}
  - {technique: skyscraper-view, difficulty: 3.1}
  - {technique: sandwich-filling, difficulty: 3.3, coarse: true}
  - {technique: blocked-clue, difficulty: 3.4}
  - {technique: no-room, difficulty: 3.5}
  - {technique: misfit-digit, difficulty: 3.6, cells: 6}
  - {technique: case-clash, difficulty: 3.7}
  - {technique: blocked-clue, difficulty: 4.4, coarse: true}
  - {technique: case-clash, difficulty: 4.6, coarse: true}
what-if:
  levels:
    - {follows: 2.5, difficulty: 7.5, short: 8}
    - {follows: 3.5, difficulty: 8.0, without: [x-wing], short: 8}
  nested: 9.0
