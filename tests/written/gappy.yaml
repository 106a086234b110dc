name: Gappy
cells: [star, empty]
rules:
  - {say: Each row and column has two stars., each: line, must: "count(star, cells) == 2"}
  - {say: Stars don't touch., each: "block(2, 2)", must: "count(star, cells) <= 1"}
  - {say: A clue counts the cells between the two stars., each: outside, must: "size(between(star, cells)) == number"}
