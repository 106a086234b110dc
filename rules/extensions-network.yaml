name: Extensions (network)
credit: Steven Meyers
rules:
  - Join neighbouring islands with bridges so that all the islands, numbered or not, form one network.
  - Bridges are single, and run across or down. The network may have branches, dead ends and loops.
  - From a number, follow the bridges straight up, down, left and right. Each of those lines is an arm.
  - An arm runs on through other islands, numbered or not, until a bridge is missing. It never turns.
  - A number is how many bridges its arms have in all.
grid: {sides: [1, 60]}
words: {node: island, line: bridge, gap: gap}
sample-sizes: [[2, 4], [3, 4], [4, 4], [5, 5]]
mechanics:
  - connected-network
  - run-length
ladder:
  - {technique: fulfilled-island, difficulty: 1.0, routine: true}
  - {technique: last-bridge, difficulty: 1.0, routine: true}
  - {technique: overshoot, difficulty: 1.5}
  - {technique: forced-reach, difficulty: 1.7}
  - {technique: smaller-number-in-line, difficulty: 2.6}
  - {technique: only-exit, difficulty: 2.8}
  - {technique: arm-splits, difficulty: 3.2}
  - {technique: larger-number-in-line, difficulty: 3.4}
  - {technique: no-sealed-group, difficulty: 3.6}
  - {technique: bottleneck, difficulty: 4.4}
  - {technique: dead-end-one, difficulty: 4.4}
  - {technique: clue-pair, difficulty: 4.6}
  - {technique: pair-trap, difficulty: 5.0}
what-if:
  levels:
    - {follows: 2.8, difficulty: 6.5}
    - {follows: 3.4, difficulty: 6.7}
  nested: 8.5
