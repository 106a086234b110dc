name: Balls in Pockets
credit: Bailey Andrew
rules:
  - Draw one curve of walls along inner borders, which never branches or touches itself.
  - It is either a closed loop or has both its ends on the frame, so that it cuts the grid in two.
  - A ball's arrow is its own "down", and the wall or frame on that side is its floor. With no floor, it falls.
  - From a floor it may roll off at an end where the line turns down (a cliff), one cell sideways and one down.
  - Its number is the most rows that it can drop. Balls ignore each other.
grid: {sides: [2, 60]}
words: {node: dot, line: wall, gap: border, loop: curve}
sample-sizes: [[3, 4], [4, 4], [5, 5]]
mechanics:
  - single-loop: {along: inner-walls, tacit-crosses: true}
  - rolling-balls
ladder:
  - {technique: zero-ball, difficulty: 1.0, routine: true}
  - {technique: loop-continues, difficulty: 1.0, routine: true}
  - {technique: loop-closed, difficulty: 1.0, routine: true}
  - {technique: must-move, difficulty: 1.4}
  - {technique: stacked-balls, difficulty: 1.5}
  - {technique: deeper-neighbour, difficulty: 1.9}
  - {technique: two-frame-ends, difficulty: 2.0}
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
