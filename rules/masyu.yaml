name: Masyu
credit: Nikoli
rules:
  - Draw one loop through the middles of cells that visits every pearl. It never branches or crosses itself.
  - It goes straight through a white pearl, and turns in at least one of the two cells next to it.
  - It turns on a black pearl, and has a straight leg of two cells on each side.
grid: {sides: [2, 60]}
words: {node: cell, line: line, gap: gap}
sample-sizes: [[4, 5], [6, 6], [7, 7]]
mechanics:
  - single-loop: {tacit-crosses: true}
  - pearls
ladder:
  - {technique: border-whites, difficulty: 0.9}
  - {technique: loop-continues, difficulty: 1.0, routine: true}
  - {technique: blocked-white, difficulty: 1.0, routine: true}
  - {technique: blocked-black, difficulty: 1.0, routine: true}
  - {technique: loop-closed, difficulty: 1.0, routine: true}
  - {technique: adjacent-blacks, difficulty: 1.3}
  - {technique: three-whites, difficulty: 1.3}
  - {technique: white-must-turn, difficulty: 1.5}
  - {technique: black-gap-whites, difficulty: 2.5}
  - {technique: no-early-loop, difficulty: 2.5}
  - {technique: black-diagonal-whites, difficulty: 2.7}
  - {technique: closing-corridor, difficulty: 3.0}
  - {technique: pearl-cases, difficulty: 3.2, follows: 0}
  - {technique: out-of-reach, difficulty: 3.4}
  - {technique: crossing-parity, difficulty: 4.0}
  - {technique: bottleneck, difficulty: 4.2}
  - {technique: pearl-cases, difficulty: 4.5, follows: 4}
  - {technique: colouring, difficulty: 5.0}
  - {technique: colour-connectivity, difficulty: 5.6}
what-if:
  levels:
    - {follows: 2.7, difficulty: 6.5}
    - {follows: 4.2, difficulty: 6.7, without: [pearl-cases]}
  nested: 8.5
