# A Masyu loop that also obeys Extensions numbers.
extends: masyu
name: Masyu with Arms
rules:
  - Draw one loop through the middles of cells that visits every pearl and every number.
  - It goes straight through a white pearl, and turns in at least one of the two cells next to it.
  - It turns on a black pearl, and has a straight leg of two cells on each side.
  - A number is the total length of the two straight arms of the loop that leave it.
mechanics:
  - single-loop: {visits-numbers: true}
  - run-length
# Every technique that these mechanics allow comes along at its usual price. Only changes are listed.
ladder:
  - {technique: two-arms, difficulty: 1.8}
without: [pair-trap]
