name: Linesweeper
mechanics: [single-loop]
holes: number
rules:
  - {say: A number counts the cells round it that the loop visits., each: number, must: "count(visited, around) == number"}
