name: Parity Lines
extends: sudoku
rules:
  - {say: Odd and even digits alternate along a red line., each: pair(red), must: (head.digit + tail.digit) % 2 == 1}
  - {say: The digits on an arrow add up to the one at its start., each: path(arrow), must: "head.digit == sum(digit, rest)"}
  - {say: Any three cells in a row on a teal line add up to a multiple of 3., each: "window(3, teal)", must: "sum(digit, cells) % 3 == 0"}
