name: Star Battle
credit: Hans Eendebak
usual-size: [7, 7]
without: [by-the-rule, ways-to-obey]
cells: [star, empty]
values: {stars: 1}
rules:
  - Place stars in the grid, sharing them evenly among its rows, columns and regions.
  - say: Each row and column holds the given number of stars.
    each: line
    must: count(star, cells) == stars
  - say: So does each region.
    each: region
    must: count(star, cells) == stars
  - say: Stars never touch, even at a corner.
    each: star
    must: not any(star, around)
