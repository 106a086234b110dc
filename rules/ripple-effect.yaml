name: Ripple Effect
credit: Nikoli
usual-size: [6, 6]
digits: largest_region
rules:
  - Put a digit in every cell, keeping equal digits apart.
  - say: A region holds the digits from 1 up to its size, once each.
    each: region
    must: distinct(digit, cells) and max(digit, cells) <= size(cells)
  - say: Two equal digits in a row or column have at least that many cells between them.
    each: cell
    must: not any(digit == this.digit, first(digit, rays))
