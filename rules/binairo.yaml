name: Binairo
credit: Peter De Schepper and Frank Coussement
usual-size: [8, 8]
without: [would-crowd, by-the-rule, ways-to-obey]
cells: [black, white]
symbols: {black: b, white: w}
values: {twins: 0}
rules:
  - Make every cell black or white, keeping the lines balanced.
  - say: Each row and column has as many black cells as white.
    each: line
    must: count(black, cells) == size(cells) // 2
  - say: No three cells in a line are alike.
    each: window(3)
    must: any(black, cells) and any(white, cells)
  - say: No two rows are the same, and no two columns, unless the puzzle allows twins.
    each: line
    if: twins == 0
    must: no_twin(black)
