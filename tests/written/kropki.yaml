name: Kropki
digits: width
rules:
  - {say: No digit repeats in a row or column., each: line, must: "distinct(digit, cells)"}
  - {say: A white dot joins consecutive digits., each: pair(white), must: abs(head.digit - tail.digit) == 1}
  - {say: A black dot joins a digit and its double., each: pair(black), must: head.digit == 2 * tail.digit or tail.digit == 2 * head.digit}
