name: Hitori
credit: Nikoli
usual-size: [7, 7]
without: [full-count, needs-them-all, one-within-another, count-difference, spoken-for, tight-packing, would-crowd,
  squeezed-counts, ways-to-count, count-chain, by-the-rule, ways-to-obey]
cells: [shaded, white]
rules:
  - Shade some of the numbers, to strike out the repeats.
  - say: No number repeats among the white cells of a row or column.
    each: line
    must: distinct(number, where(white, cells))
  - say: Shaded cells never share a side.
    each: pair
    must: not all(shaded, cells)
  - say: The white cells are all connected.
    must: connected(white)
