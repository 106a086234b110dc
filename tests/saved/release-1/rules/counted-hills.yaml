sample-sizes: [[3, 4], [4, 4]]
mechanics: [side-count, rolling-balls, {single-loop: {along: walls}}]
