name: Sudoku
credit: Howard Garns
rules:
  - Fill the grid so that each row, column and box holds every digit once.
grid: {sides: [4, 16], square: true, full-regions: true}
sample-sizes: [[4, 4], [6, 6], [9, 9]]
usual-size: [9, 9]
mechanics:
  - houses: {boxes: true}
# The difficulties are Sudoku Explainer's, or what it would charge for the same deduction.
ladder:
  - {technique: full-house, difficulty: 1.0, routine: true}
  - {technique: hidden-single, difficulty: 1.2, routine: true, within: [box]}
  - {technique: hidden-single, difficulty: 1.5, routine: true, within: [row, column]}
  - {technique: direct-pointing, difficulty: 1.7}
  - {technique: direct-claiming, difficulty: 1.9}
  - {technique: direct-hidden-pair, difficulty: 2.0}
  - {technique: naked-single, difficulty: 2.3}
  - {technique: direct-hidden-triple, difficulty: 2.5}
  - {technique: pointing, difficulty: 2.6}
  - {technique: claiming, difficulty: 2.8}
  - {technique: naked-pair, difficulty: 3.0}
  - {technique: x-wing, difficulty: 3.2}
  - {technique: hidden-pair, difficulty: 3.4}
  - {technique: naked-triple, difficulty: 3.6}
  - {technique: swordfish, difficulty: 3.8}
  - {technique: hidden-triple, difficulty: 4.0}
  - {technique: skyscraper, difficulty: 4.0}
  - {technique: remote-pair, difficulty: 4.1}
  - {technique: two-string-kite, difficulty: 4.1}
  - {technique: turbot-fish, difficulty: 4.2}
  - {technique: xy-wing, difficulty: 4.2}
  - {technique: empty-rectangle, difficulty: 4.3}
  - {technique: finned-x-wing, difficulty: 4.3}
  - {technique: sashimi-x-wing, difficulty: 4.3}
  - {technique: grouped-x-chain, difficulty: 4.4, links: 2}
  - {technique: xyz-wing, difficulty: 4.4}
  - {technique: unique-rectangle-1, difficulty: 4.5}
  - {technique: unique-rectangle-2, difficulty: 4.5}
  - {technique: unique-rectangle-4, difficulty: 4.5}
  - {technique: unique-rectangle-3, difficulty: 4.6}
  - {technique: unique-loop, difficulty: 4.7, cells: 8}
  - {technique: naked-quad, difficulty: 5.0}
  - {technique: unique-loop, difficulty: 5.0, cells: 12}
  - {technique: jellyfish, difficulty: 5.2}
  - {technique: hidden-quad, difficulty: 5.4}
  - {technique: x-chain, difficulty: 5.4, links: 3}
  - {technique: wxyz-wing, difficulty: 5.5}
  - {technique: bug-plus-1, difficulty: 5.6}
  - {technique: bug-plus-n, difficulty: 5.7}
  - {technique: grouped-x-chain, difficulty: 5.7, links: 3}
  - {technique: vwxyz-wing, difficulty: 6.3}
  - {technique: uvwxyz-wing, difficulty: 6.6}
  - {technique: xy-loop, difficulty: 6.6, links: 4}
  - {technique: xy-loop, difficulty: 6.8, links: 6}
  - {technique: x-chain, difficulty: 6.8, links: 4}
  - {technique: xy-loop, difficulty: 6.9}
  - {technique: x-chain, difficulty: 6.9}
  - {technique: continuous-loop, difficulty: 7.0, links: 4}
  - {technique: w-wing, difficulty: 7.0}
  - {technique: alternating-chain, difficulty: 7.1, links: 3}
  - {technique: xy-chain, difficulty: 7.2, links: 4}
  - {technique: alternating-chain, difficulty: 7.2, links: 4}
  - {technique: continuous-loop, difficulty: 7.2, links: 6}
  - {technique: xy-chain, difficulty: 7.3, links: 6}
  - {technique: alternating-chain, difficulty: 7.3, links: 6}
  - {technique: alternating-chain, difficulty: 7.4, links: 8}
  - {technique: alternating-chain, difficulty: 7.5}
  - {technique: finned-swordfish, difficulty: 7.6}
  - {technique: sashimi-swordfish, difficulty: 7.6}
  - {technique: grouped-x-chain, difficulty: 7.7}
  - {technique: finned-jellyfish, difficulty: 7.8}
  - {technique: sashimi-jellyfish, difficulty: 7.8}
  - {technique: unique-rectangle-6, difficulty: 7.9}
  - {technique: unique-rectangle-1, difficulty: 7.9, gaps: true}
  - {technique: unique-rectangle-2, difficulty: 7.9, gaps: true}
  - {technique: unique-rectangle-3, difficulty: 7.9, gaps: true}
  - {technique: unique-rectangle-4, difficulty: 7.9, gaps: true}
  - {technique: hidden-rectangle, difficulty: 8.1, gaps: true}
  - {technique: avoidable-rectangle, difficulty: 7.9}
  - {technique: grouped-chain, difficulty: 8.0, links: 4}
  - {technique: grouped-loop, difficulty: 8.1}
  - {technique: als-xz, difficulty: 8.1}
  - {technique: grouped-chain, difficulty: 8.2}
  - {technique: als-chain, difficulty: 8.3, links: 4}
  - {technique: death-blossom, difficulty: 8.4}
  - {technique: als-chain, difficulty: 8.5, links: 6}
  - {technique: als-chain, difficulty: 8.7}
what-if:
  levels:
    - {follows: 2.3, difficulty: 8.7, plain: true}
    - {follows: 3.4, difficulty: 9.0, plain: true}
  nested: 9.6
