# Pearls.
blocked-white:
  spot: Look for white pearls on the edge, beside a cross, or with a line touching them.
  why: The loop goes straight through, so it uses both sides in the row or both in the column.
blocked-black:
  spot: Look for black pearls within two cells of the edge, a cross, or a line that cuts across their path.
  why: The loop turns on the pearl, so it has one leg in the row and one in the column, each two long.
border-whites:
  spot: Look along the edge for two white pearls that touch.
  why: Each needs a turn next to it, and the loop can't turn on the other pearl.
adjacent-blacks:
  spot: Look for black pearls that touch.
  why: A leg goes straight through the next cell, but the loop must turn on a black pearl.
three-whites:
  spot: Look for three or more white pearls in an unbroken line.
  why: Along the line, the middle pearl would have no turn on either side.
white-must-turn:
  spot: Look for a white pearl whose line already runs straight on through the next cell.
  why: It needs a turn on at least one side, and only one is left.
black-gap-whites:
  spot: Look for a black pearl, a gap of one cell, and two white pearls, all in a line.
  why: A leg that way would run on through both whites, and the first would have no turn beside it.
black-diagonal-whites:
  spot: Look for a black pearl with white ones on two neighbouring diagonals.
  why: A leg between them makes both run alongside it, and then one meets the black pearl's other leg.
pearl-cases:
  spot: Take a pearl with two or three shapes left, and follow each for a few forced lines.
  why: The loop uses one of the shapes that survive, so what they share is certain.
