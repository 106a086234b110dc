extends: masyu
sample-sizes: [[4, 4], [5, 5]]
mechanics:
  - single-loop: {along: walls}
  - side-count
