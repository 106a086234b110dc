extends: highways
sample-sizes: [[5, 5], [5, 6]]
mechanics:
  - highways: {belts-part-galaxies: true}
