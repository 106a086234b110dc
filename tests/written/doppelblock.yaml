name: Doppelblock
digits: width - 2
blanks: true
rules:
  - {say: Each row and column has two blanks and every digit once., each: line, must: "count(blank, cells) == 2 and distinct(digit, cells)"}
  - {say: A clue adds up the digits between the two blanks., each: outside, must: "sum(digit, between(blank, cells)) == number"}
