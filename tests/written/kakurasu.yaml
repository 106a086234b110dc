name: Kakurasu
cells: [shaded, white]
rules:
  - {say: "A clue adds up the places of the shaded cells in its line.", each: outside, must: "sum(distance, where(shaded, cells)) == number"}
