extends: extensions-network
sample-sizes: [[4, 4]]
mechanics:
  - single-loop: {visits-numbers: true}
