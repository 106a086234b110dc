name: Akari
credit: Nikoli
usual-size: [7, 7]
generate: {holes: 0.24}
without: [by-the-rule, ways-to-obey]
cells: [bulb, empty]
symbols: {wall: "#"}
holes: wall or number
rules:
  - say: A number counts the bulbs beside it.
    each: number
    must: count(bulb, beside) == number
  - say: A bulb lights its row and column as far as a black cell, and no bulb lights another.
    each: stretch(cell)
    must: count(bulb, cells) <= 1
  - say: Every white cell is lit.
    each: cell
    must: any(bulb, cells + until(hole, rays))
