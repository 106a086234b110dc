name: Kakuro
credit: Jacob E. Funk
usual-size: [7, 7]
generate: {holes: 0.35}
without: [by-the-rule, ways-to-obey]
digits: 9
symbols: {wall: "#"}
holes: wall or number
rules:
  - Fill the white cells with digits from 1 to 9, as in a crossword of sums.
  - say: A number is the sum of the digits that its arrow points at, up to the next black cell.
    each: arrow
    must: sum(digit, until(hole, ahead)) == number
  - say: No digit repeats between two black cells.
    each: stretch(cell)
    must: distinct(digit, cells)
