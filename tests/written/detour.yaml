name: Detour
mechanics: [single-loop]
rules:
  - {say: The loop visits every cell., each: cell, must: visited}
  - {say: A number counts the turns in its region., each: number, must: "count(turn, region) == number"}
