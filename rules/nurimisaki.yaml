name: Nurimisaki
credit: Nikoli
usual-size: [7, 7]
without: [would-crowd, by-the-rule, ways-to-obey]
cells: [shaded, white]
rules:
  - Shade some cells, to leave white paths whose dead ends are the circles.
  - say: "A circle is a cape: a white cell with exactly one white cell beside it."
    each: number
    must: white and count(white, beside) == 1
  - say: There are no other capes.
    each: white and not number
    must: count(white, beside) != 1
  - say: A number counts the white cells in a straight line from its cape, itself included.
    each: number
    must: 1 + run(white, rays) == number
  - say: The white cells are all connected.
    must: connected(white)
  - say: No 2x2 block is all shaded or all white.
    each: block(2, 2)
    must: any(shaded, cells) and any(white, cells)
