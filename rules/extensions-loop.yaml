name: Extensions (loop)
credit: Steven Meyers
rules:
  - Join neighbouring islands with bridges to make one loop that visits every number.
  - Every dot and number is an island. The loop never branches or crosses itself, and may leave out dots.
  - From a number, follow the bridges straight up, down, left and right. Each of those lines is an arm.
  - An arm runs on through other islands, numbered or not, until a bridge is missing. It never turns.
  - A number is how many bridges its arms have in all.
grid: {sides: [1, 60]}
words: {node: island, line: bridge, gap: gap}
sample-sizes: [[3, 4], [4, 4], [5, 5], [5, 6]]
mechanics:
  - single-loop: {visits-numbers: true}
  - run-length
# Rungs of one difficulty are taken nearest first, so the two lowest follow the loop round together.
ladder:
  - {technique: fulfilled-island, difficulty: 1.0, routine: true}
  - {technique: loop-continues, difficulty: 1.0, routine: true}
  - {technique: loop-closed, difficulty: 1.0, routine: true}
  - {technique: overshoot, difficulty: 1.5}
  - {technique: forced-reach, difficulty: 1.7}
  - {technique: no-early-loop, difficulty: 2.0}
  - {technique: two-arms, difficulty: 2.0}
  - {technique: smaller-number-in-line, difficulty: 2.8}
  - {technique: blocked-arm, difficulty: 3.0}
  - {technique: closing-corridor, difficulty: 3.2}
  - {technique: larger-number-in-line, difficulty: 3.4}
  - {technique: closing-arms, difficulty: 3.6}
  - {technique: stranded-neighbour, difficulty: 4.0}
  - {technique: inside-outside, difficulty: 4.4}
  - {technique: clue-pair, difficulty: 4.6}
  - {technique: pair-trap, difficulty: 5.0}
what-if:
  levels:
    - {follows: 2.3, difficulty: 6.5}
    - {follows: 3.4, difficulty: 6.7}
  nested: 8.5
