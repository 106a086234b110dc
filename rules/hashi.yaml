name: Hashi
credit: Nikoli
rules:
  - Join islands in a row or column with one or two straight bridges, so that all form one network.
  - Bridges cross neither islands nor other bridges. A number is how many bridges its island has.
grid: {largest: 8, sides: [1, 60]}
words: {node: island, line: bridge, gap: route}
sample-sizes: [[5, 5], [7, 7], [9, 9]]
usual-size: [9, 9]
mechanics:
  - connected-network: {along: bridges}
  - islands
ladder:
  - {technique: island-full, difficulty: 1.0, routine: true}
  - {technique: no-crossing, difficulty: 1.0, routine: true}
  - {technique: only-neighbour, difficulty: 1.0, routine: true}
  - {technique: just-enough-room, difficulty: 1.0, routine: true}
  - {technique: one-each-way, difficulty: 1.5}
  - {technique: capacity-count, difficulty: 2.0}
  - {technique: spare-capacity, difficulty: 2.5}
  - {technique: isolated-pair, difficulty: 2.6}
  - {technique: only-exit, difficulty: 3.0}
  - {technique: isolated-triple, difficulty: 3.2}
  - {technique: closed-group, difficulty: 3.3}
  - {technique: bottleneck, difficulty: 4.0}
  - {technique: blocking-bridge, difficulty: 4.4}
  - {technique: group-parity, difficulty: 5.0}
  - {technique: island-cases, difficulty: 5.4}
what-if:
  levels:
    - {follows: 2.5, difficulty: 6.5}
    - {follows: 3.6, difficulty: 6.7}
  nested: 8.5
