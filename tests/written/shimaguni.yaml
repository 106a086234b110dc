name: Shimaguni
cells: [shaded, white]
rules:
  - {say: Each region holds one connected island of shaded cells., each: region, must: "any(shaded, cells) and connected(shaded, cells)"}
  - {say: A number counts the shaded cells in its region., each: number, must: "count(shaded, region) == number"}
  - {say: Shaded cells don't touch across a border., each: pair, if: borders(cells) == 1, must: "not all(shaded, cells)"}
  - {say: Neighbouring regions have islands of different sizes., each: pair, if: borders(cells) == 1, must: "count(shaded, head.region) != count(shaded, tail.region)"}
