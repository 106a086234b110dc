name: Suguru
credit: Naoki Inaba
usual-size: [6, 6]
digits: largest_region
rules:
  - Put a digit in every cell of the outlined regions.
  - say: A region holds the digits from 1 up to its size, once each.
    each: region
    must: distinct(digit, cells) and max(digit, cells) <= size(cells)
  - say: Equal digits never touch, even at a corner.
    each: cell
    must: not any(digit == this.digit, around)
