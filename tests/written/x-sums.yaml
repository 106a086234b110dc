name: X-Sums Sudoku
extends: sudoku
rules:
  - {say: "A clue adds up the first X digits, where X is the first digit.", each: outside, must: "sum(digit, first(head.digit, cells)) == number"}
