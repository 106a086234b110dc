name: Spiral Galaxies
credit: Gesaku (as Tentai Show, for Nikoli)
rules:
  - Cut the grid into galaxies along the borders of cells. Each is connected and holds one centre.
  - A galaxy looks the same after a half turn about its centre.
grid: {sides: [1, 60]}
words: {node: dot, line: wall, gap: border}
sample-sizes: [[4, 5], [7, 7], [8, 9]]
mechanics:
  - galaxies
ladder:
  - {technique: core-cells, difficulty: 0.8}
  - {technique: mirror-cell, difficulty: 1.0, routine: true}
  - {technique: dead-end, difficulty: 1.1, routine: true}
  - {technique: wall-between, difficulty: 1.2, routine: true}
  - {technique: closed-galaxy, difficulty: 1.2, routine: true}
  - {technique: mirror-wall, difficulty: 1.3, routine: true}
  - {technique: no-mirror, difficulty: 2.0}
  - {technique: only-way-home, difficulty: 2.4}
  - {technique: only-reachable-centre, difficulty: 2.6}
  - {technique: only-way-home, difficulty: 3.4, far: true}
  - {technique: crossing-off, difficulty: 3.9}
  - {technique: do-not-cut-off, difficulty: 4.0}
  - {technique: two-owners, difficulty: 4.6}
what-if:
  levels:
    - {follows: 3.4, difficulty: 6.5, without: [dead-end, wall-between, closed-galaxy, mirror-wall, no-mirror]}
  nested: 8.5
