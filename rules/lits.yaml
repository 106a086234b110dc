name: LITS
credit: Nikoli
usual-size: [7, 7]
generate: {region-size: 6.5}
without: [spoken-for, n-in-n, would-crowd, packed-together, spoken-for-band, by-the-rule, ways-to-obey]
cells: [shaded, white]
rules:
  - Shade an L, I, T or S shape in each outlined region.
  - say: Each region holds one shaded piece of four cells.
    each: region
    must: count(shaded, cells) == 4 and connected(shaded, cells)
  - say: The shaded cells are all connected.
    must: connected(shaded)
  - say: No 2x2 block is all shaded.
    each: block(2, 2)
    must: not all(shaded, cells)
  - say: Pieces that share a side differ in shape, even when turned or mirrored.
    each: pair
    if: borders(cells) == 1 and all(shaded, cells)
    must: shape(shaded, head.region) != shape(shaded, tail.region)
