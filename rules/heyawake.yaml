name: Heyawake
credit: Nikoli
generate: {regions: rectangles}
cells: [shaded, white]
rules:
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
