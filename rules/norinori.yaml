name: Norinori
credit: Nikoli
usual-size: [7, 7]
generate: {region-size: 4.5}
without: [n-in-n, would-crowd, packed-together, spoken-for-band, by-the-rule, ways-to-obey]
cells: [shaded, white]
rules:
  - Shade pairs of cells, which may lie across the borders of regions.
  - say: Each region has two shaded cells.
    each: region
    must: count(shaded, cells) == 2
  - say: "Shaded cells form dominoes: each has exactly one shaded cell beside it."
    each: shaded
    must: count(shaded, beside) == 1
