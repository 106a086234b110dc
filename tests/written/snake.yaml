name: Snake
cells: [snake, grass]
symbols: {end: o}
rules:
  - {say: A circle is an end of the snake., each: end, must: "snake and count(snake, beside) == 1"}
  - {say: Every other snake cell has two snake cells beside it., each: snake, if: not end, must: "count(snake, beside) == 2"}
  - {say: The snake is in one piece., must: connected(snake)}
  - {say: A clue counts the snake cells in its line., each: outside, must: "count(snake, cells) == number"}
