name: Futoshiki
digits: width
rules:
  - {say: No digit repeats in a row or column., each: line, must: "distinct(digit, cells)"}
  - {say: A sign points at the smaller digit., each: pair(less), must: head.digit < tail.digit}
