name: Cave
credit: Nikoli
usual-size: [7, 7]
without: [by-the-rule, ways-to-obey]
cells: [rock, cave]
rules:
  - Shade some cells as rock, to leave one cave round the numbers.
  - say: A number is in the cave. It counts the cave cells that it sees along its row and column, itself included.
    each: number
    must: cave and 1 + run(cave, rays) == number
  - say: The cave is connected.
    must: connected(cave)
  - say: All rock is joined to the edge of the grid.
    each: group(rock)
    must: any(edge, cells)
