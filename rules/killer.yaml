extends: sudoku
name: Killer Sudoku
credit: setters in Japan (as Samunamupure)
rules:
  - Solve a sudoku from the sums of its dashed cages.
  - Each row, column and box holds every digit once.
  - The digits of a cage differ, and add up to the sum at its corner.
sample-sizes: [[4, 4], [6, 6]]
mechanics:
  - cages
ladder:
  - {technique: last-in-cage, difficulty: 1.0, routine: true}
  - {technique: cage-combinations, difficulty: 1.7, routine: true}
  - {technique: innies-and-outies, difficulty: 1.9, houses: 1, cells: 1}
  - {technique: innies-and-outies, difficulty: 2.4, cells: 1}
  - {technique: cage-fit, difficulty: 2.5}
  - {technique: cage-pointing, difficulty: 2.7}
  - {technique: cage-remainder, difficulty: 2.9}
  - {technique: cage-claiming, difficulty: 3.1}
  - {technique: innies-and-outies, difficulty: 3.3, cells: 2}
  - {technique: common-peers, difficulty: 3.5}
  - {technique: combination-clash, difficulty: 3.7}
  - {technique: innies-and-outies, difficulty: 4.1, cells: 4}
  - {technique: innies-and-outies, difficulty: 4.6, cells: 4, mixed: true}
  - {technique: cage-remainder, difficulty: 4.7, innies: true, cells: 4}
  - {technique: cage-pointing, difficulty: 4.8, innies: true}
  - {technique: cage-claiming, difficulty: 5.1, innies: true}
  - {technique: combination-clash, difficulty: 5.3, innies: true}
what-if:
  levels:
    - {follows: 2.5, difficulty: 8.3}
    - {follows: 3.4, difficulty: 8.7}
  nested: 9.5
