name: Towers
credit: Masanori Natsuhara
usual-size: [5, 5]
without: [by-the-rule, ways-to-obey]
digits: width
rules:
  - Fill the grid with digits from 1 up to its width, to make the skyline that the numbers describe.
  - say: No digit repeats in a row or column.
    each: line
    must: distinct(digit, cells)
  - say: Digits are heights. A number counts the towers seen from there; a taller one hides those behind it.
    each: outside
    must: rises(digit, ahead) == number
