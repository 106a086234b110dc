name: Intergalactic Highways
credit: shye
rules:
  - Cut the grid into symmetric galaxies, and join the planets and moons into one network of highways.
  - Each numbered planet has one galaxy, which is connected and looks the same after a half turn about the planet.
  - A moon is in no galaxy. Every other cell is in one.
  - A highway goes from cell to cell, across or down, and may bend. It joins two planets, or a planet and a moon.
  - It keeps to the galaxies of its own planets, and passes from one to the other, or onto its moon, just once.
  - It has at least two cells in each of those galaxies, counting the planet's, and visits no cell twice.
  - Two highways may share a cell and run side by side, but never cross. None crosses an asteroid belt (a dotted border).
  - A planet has as many highways as its number, a moon has one, and every other cell is on one or two.
grid: {largest: 8, sides: [1, 30]}
words: {node: cell, line: lane, gap: border}
sample-sizes: [[4, 4], [5, 5], [5, 6]]
usual-size: [6, 6]
mechanics:
  - galaxies: {centres: planets}
  - connected-network: {along: lanes}
  - highways: {belts-part-galaxies: false}
ladder:
  - {technique: closed-road, difficulty: 0.9, routine: true}
  - {technique: kiss, difficulty: 1.0, routine: true}
  - {technique: mirror-cell, difficulty: 1.0, routine: true}
  - {technique: launch-pad, difficulty: 1.1, routine: true}
  - {technique: mirror-bar, difficulty: 1.2, routine: true}
  - {technique: hashi-count, difficulty: 1.4, routine: true}
  - {technique: through-traffic, difficulty: 1.4, routine: true}
  - {technique: no-mirror, difficulty: 1.3}
  - {technique: lone-highway, difficulty: 2.0}
  - {technique: homeward-bound, difficulty: 2.2}
  - {technique: only-way-home, difficulty: 2.4}
  - {technique: only-reachable-centre, difficulty: 2.5}
  - {technique: toll-count, difficulty: 2.6}
  - {technique: corridor, difficulty: 2.8}
  - {technique: tips-and-necks, difficulty: 3.0}
  - {technique: only-exit, difficulty: 3.1}
  - {technique: no-way-back, difficulty: 3.2}
  - {technique: stay-connected, difficulty: 3.4}
  - {technique: only-way-home, difficulty: 3.5, far: true}
  - {technique: bottleneck, difficulty: 3.8}
  - {technique: branch-count, difficulty: 3.8}
  - {technique: lane-parity, difficulty: 4.0}
  - {technique: do-not-cut-off, difficulty: 4.4}
  - {technique: two-owners, difficulty: 4.8}
what-if:
  levels:
    - {follows: 4.2, difficulty: 6.5, short: 8, without: [no-mirror]}
  nested: 8.5
