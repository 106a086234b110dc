name: Fillomino
digits: 6
rules:
  - {say: Each digit gives the size of its group of equal digits., each: cell, must: size(group(digit == this.digit)) == digit}
