name: Geradeweg
mechanics: [single-loop]
rules:
  - {say: The loop passes through every number., each: number, must: visited}
  - {say: Each straight line that touches a number has that length., each: number, must: "arm(horizontal) in (0, number) and arm(vertical) in (0, number)"}
