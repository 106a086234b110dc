title: Six dots
grid: |
  . . . .
  . . . .
  . . . .
  . . . .
white-dots: [r1c4|r2c4, r2c1|r2c2, r3c3|r3c4]
black-dots: [r1c2|r1c3, r4c2|r4c3, r4c3|r4c4]
