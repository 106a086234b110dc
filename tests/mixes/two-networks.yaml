extends: extensions-network
sample-sizes: [[3, 3], [3, 4]]
mechanics:
  - connected-network: {along: walls}
