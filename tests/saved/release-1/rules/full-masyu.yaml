extends: masyu
sample-sizes: [[4, 4], [6, 6]]
mechanics: [connected-network]
