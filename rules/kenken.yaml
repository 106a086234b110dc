name: KenKen
credit: Tetsuya Miyamoto
usual-size: [6, 6]
without: [by-the-rule, ways-to-obey]
digits: width
symbols: {plus: "+", minus: "-", times: x, over: /}
rules:
  - Fill the grid with digits from 1 up to its width, so that each outlined cage makes its number.
  - say: No digit repeats in a row or column.
    each: line
    must: distinct(digit, cells)
  - say: A number with + is the sum of its cage.
    each: plus
    must: sum(digit, region) == number
  - say: With x, it is the product.
    each: times
    must: product(digit, region) == number
  - say: With -, it is the difference of the two digits.
    each: minus
    must: max(digit, region) - min(digit, region) == number
  - say: With /, it is their quotient.
    each: over
    must: max(digit, region) == number * min(digit, region)
  - say: Alone in a single cell, it is the digit.
    each: number
    if: size(region) == 1
    must: digit == number
