extends: killer
sample-sizes: [[5, 5]]
mechanics:
  - houses: {regions: true, diagonals: true}
