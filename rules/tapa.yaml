name: Tapa
credit: Serkan Yürekli
usual-size: [7, 7]
without: [full-count, needs-them-all, one-within-another, count-difference, spoken-for, tight-packing, would-crowd,
  ways-to-count, count-chain, by-the-rule, ways-to-obey]
cells: [shaded, white]
holes: number
rules:
  - Shade a wall that winds among the numbers. Their cells stay white, and blocks round one have a gap between them.
  - say: Numbers give the lengths of the shaded blocks round their cell, in any order.
    each: number
    must: ring(shaded) == numbers
  - say: The shaded cells are all connected.
    must: connected(shaded)
  - say: No 2x2 block is all shaded.
    each: block(2, 2)
    must: not all(shaded, cells)
