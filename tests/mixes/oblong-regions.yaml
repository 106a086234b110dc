name: Oblong regions
sample-sizes: [[4, 6], [6, 4], [7, 5]]
mechanics:
  - houses: {regions: true}
