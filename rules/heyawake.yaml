name: Heyawake
credit: Nikoli
usual-size: [7, 7]
generate: {regions: rectangles, region-size: 4.5}
without: [n-in-n, by-the-rule, ways-to-obey]
cells: [shaded, white]
rules:
  - Shade some cells of the rooms. A cell with a number may be shaded too.
  - say: A number counts the shaded cells of its region.
    each: number
    must: count(shaded, region) == number
  - say: Shaded cells never share a side.
    each: pair
    must: not all(shaded, cells)
  - say: The white cells are all connected.
    must: connected(white)
  - say: A straight line of white cells crosses at most one border.
    each: stretch(white)
    must: borders(cells) <= 1
