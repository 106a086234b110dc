name: Balls on Hills
credit: Bailey Andrew
rules:
  - Draw one loop of walls along the borders of cells, so that each ball drops as far as its number.
  - The loop never branches, crosses or touches itself. It may run along the frame.
  - Each ball falls the way that its arrow points, which is its own "down". Balls ignore each other.
  - A wall or the frame just below a ball is its floor. With no floor, it drops one cell.
  - On a floor, it can roll off an end where the wall turns down (a cliff), going one cell sideways and one down.
  - It never rolls along a flat, through a wall or out of the grid. It stops when it can neither drop nor roll off.
  - A ball's number is how many cells down it ends up. If it has a choice of ways, the deepest counts.
grid: {sides: [2, 60]}
words: {node: dot, line: wall, gap: border}
sample-sizes: [[3, 4], [4, 4], [5, 5]]
mechanics:
  - single-loop: {along: walls, tacit-crosses: true}
  - rolling-balls
ladder:
  - {technique: zero-ball, difficulty: 1.0, routine: true}
  - {technique: loop-continues, difficulty: 1.0, routine: true}
  - {technique: loop-closed, difficulty: 1.0, routine: true}
  - {technique: must-move, difficulty: 1.4}
  - {technique: stacked-balls, difficulty: 1.5}
  - {technique: deeper-neighbour, difficulty: 1.9}
  - {technique: no-early-loop, difficulty: 2.2}
  - {technique: phantom-ball, difficulty: 2.6}
  - {technique: follow-the-ball, difficulty: 3.0}
  - {technique: elbow, difficulty: 3.2}
  - {technique: depth-range, difficulty: 3.4}
  - {technique: depth-ceiling, difficulty: 3.6}
  - {technique: ball-cases, difficulty: 3.7, moves: 1, follows: 0}
  - {technique: resting-place, difficulty: 4.0}
  - {technique: closing-corridor, difficulty: 4.1}
  - {technique: out-of-reach, difficulty: 4.2}
  - {technique: crossing-parity, difficulty: 4.4}
  - {technique: bottleneck, difficulty: 4.6}
  - {technique: corner-ones, difficulty: 4.2}
  - {technique: staircase, difficulty: 4.6}
  - {technique: ball-cases, difficulty: 4.7, moves: 1, follows: 2}
  - {technique: ball-cases, difficulty: 5.2, moves: 3, follows: 3}
  - {technique: colour-connectivity, difficulty: 5.6}
what-if:
  levels:
    - {follows: 4.0, difficulty: 6.5, short: 8, without: [zero-ball, must-move, stacked-balls, deeper-neighbour, phantom-ball, ball-cases]}
    - {follows: 4.0, difficulty: 6.9, short: 8, without: [zero-ball, must-move, stacked-balls, deeper-neighbour, phantom-ball]}
  nested: 8.5
