name: Kojun
digits: largest_region
rules:
  - {say: A region of N cells holds 1 to N., each: region, must: "distinct(digit, cells) and max(digit, cells) == size(cells)"}
  - {say: Equal digits are never side by side., each: pair, must: head.digit != tail.digit}
  - {say: "Within a region, a digit is larger than the one below it.", each: "block(2, 1)", if: borders(cells) == 0, must: head.digit > tail.digit}
