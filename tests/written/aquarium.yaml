name: Aquarium
cells: [water, air]
rules:
  - {say: A clue counts the water in its line., each: outside, must: "count(water, cells) == number"}
  - {say: Water fills its tank level from the bottom., each: water, must: "all(water or row_number < this.row_number, region)"}
