name: Country Road
credit: Nikoli
usual-size: [7, 7]
without: [by-the-rule, ways-to-obey]
mechanics: [single-loop]
rules:
  - Draw a loop through the middles of cells, which never branches or crosses itself.
  - say: One loop enters and leaves each region exactly once.
    each: region
    must: crossings(cells) == 2
  - say: A number counts the cells of its region that the loop visits.
    each: number
    must: count(visited, region) == number
  - say: Of two neighbours with a border between them, the loop visits at least one.
    each: pair
    if: borders(cells) == 1
    must: any(visited, cells)
