name: Kurodoko
credit: Nikoli
usual-size: [7, 7]
without: [full-count, needs-them-all, one-within-another, count-difference, spoken-for, tight-packing, would-crowd,
  squeezed-counts, ways-to-count, count-chain, by-the-rule, ways-to-obey]
cells: [shaded, white]
rules:
  - Shade some cells, to cut short what each number can see.
  - say: A number is white. It counts the white cells that it sees along its row and column, itself included.
    each: number
    must: white and 1 + run(white, rays) == number
  - say: Shaded cells never share a side.
    each: pair
    must: not all(shaded, cells)
  - say: The white cells are all connected.
    must: connected(white)
drawing: {number: circled}
