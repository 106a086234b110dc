name: Sukoro
digits: 4
blanks: true
rules:
  - {say: A digit counts the digits beside it., each: digit, must: "count(digit, beside) == digit"}
  - {say: Equal digits are never side by side., each: digit, must: "not any(digit == this.digit, beside)"}
  - {say: The digits are all connected., must: connected(digit)}
