name: Yajilin
credit: Nikoli
usual-size: [7, 7]
generate: {holes: 0.16}
without: [spoken-for, by-the-rule, ways-to-obey]
cells: [shaded, white]
mechanics: [single-loop]
holes: number
rules:
  - Shade some empty cells, and draw a loop through the rest which never branches or crosses itself.
  - say: One loop passes through every white cell, and through no other.
    each: cell
    must: (white and visited) or (shaded and not visited)
  - say: Shaded cells never share a side.
    each: pair
    must: not all(shaded, cells)
  - say: A number counts the shaded cells that its arrow points at.
    each: arrow
    must: count(shaded, ahead) == number
