name: Akari
credit: Nikoli
usual-size: [7, 7]
generate: {holes: 0.24}
without: [by-the-rule, ways-to-obey]
cells: [bulb, empty]
symbols: {wall: "#"}
holes: wall or number
rules:
  - Put bulbs in some white cells, to light up the whole grid.
  - say: A number counts the bulbs beside it.
    each: number
    must: count(bulb, beside) == number
  - say: A bulb lights its row and column as far as a black cell, and no bulb lights another.
    each: stretch(cell)
    must: count(bulb, cells) <= 1
  - say: Every white cell is lit.
    each: cell
    must: any(bulb, cells + until(hole, rays))
patterns:
  - id: corners-of-a-three
    name: Corners of a 3
    idea: A bulb diagonally next to a 3 would light two of its sides, so those four cells are empty.
    picture: |
      (empty) . (empty)
      .       3 .
      (empty) . (empty)
    say: A bulb at a corner of the 3 at {r2c2} would light two of its sides.
    difficulty: 2.2
