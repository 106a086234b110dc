name: Thermometers
cells: [full, empty]
rules:
  - {say: A clue counts the full cells in its line., each: outside, must: "count(full, cells) == number"}
  - {say: A thermometer fills from its bulb., each: pair(thermo), must: head.full or not tail.full}
