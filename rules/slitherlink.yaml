name: Slitherlink
credit: Nikoli
rules:
  - Draw one loop along the sides of the cells. It never branches, crosses or touches itself.
  - A number says how many sides of its cell the loop runs along.
grid: {largest: 4, sides: [1, 60]}
words: {node: dot, line: line, gap: side}
sample-sizes: [[3, 3], [4, 4], [5, 5]]
mechanics:
  - single-loop: {along: walls, tacit-crosses: true}
  - side-count
ladder:
  - {technique: zero-and-three, difficulty: 0.9}
  - {technique: clue-count, difficulty: 1.0, routine: true}
  - {technique: loop-continues, difficulty: 1.0, routine: true}
  - {technique: loop-closed, difficulty: 1.0, routine: true}
  - {technique: no-early-loop, difficulty: 1.1}
  - {technique: corner-clue, difficulty: 1.2}
  - {technique: adjacent-threes, difficulty: 1.3}
  - {technique: diagonal-threes, difficulty: 1.4}
  - {technique: line-into-three, difficulty: 1.7}
  - {technique: line-into-one, difficulty: 1.9}
  - {technique: line-into-two, difficulty: 2.1}
  - {technique: border-pair, difficulty: 2.4}
  - {technique: corner-counts, difficulty: 3.0}
  - {technique: closing-corridor, difficulty: 3.2}
  - {technique: out-of-reach, difficulty: 3.4}
  - {technique: crossing-parity, difficulty: 3.8}
  - {technique: clue-cases, difficulty: 4.0, follows: 0}
  - {technique: bottleneck, difficulty: 4.2}
  - {technique: colouring, difficulty: 4.6}
  - {technique: clue-cases, difficulty: 5.0, follows: 4}
  - {technique: colour-connectivity, difficulty: 5.4}
what-if:
  levels:
    - {follows: 2.4, difficulty: 6.5}
    - {follows: 3.8, difficulty: 6.7}
  nested: 8.5
