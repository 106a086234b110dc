name: Nurikabe
credit: Nikoli
usual-size: [7, 7]
generate: {drawn: 0.4}
without: [full-count, needs-them-all, one-within-another, count-difference, spoken-for, tight-packing, would-crowd,
  ways-to-count, count-chain, by-the-rule, ways-to-obey]
cells: [shaded, white]
rules:
  - Shade a sea that parts the numbers into islands. Cells join by their sides, not their corners.
  - say: A number is white, and gives the size of its island of white cells.
    each: number
    must: white and size(group(white)) == number
  - say: Every island holds exactly one number.
    each: group(white)
    must: count(number, cells) == 1
  - say: The shaded cells are all connected.
    must: connected(shaded)
  - say: No 2x2 block is all shaded.
    each: block(2, 2)
    must: not all(shaded, cells)
