name: Triominoes
cells: [shaded, white]
rules:
  - {say: Every group of shaded cells has three cells., each: group(shaded), must: size(cells) == 3}
  - {say: "A number is white, and counts the shaded cells around it.", each: number, must: "white and count(shaded, around) == number"}
