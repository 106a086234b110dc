# Numbers that count a cell's sides.
clue-count:
  spot: Start with the 0s. Then, after each mark, count the lines and crosses round the numbers beside it.
  why: The number is exactly how many sides are lines.
zero-and-three:
  spot: Look at the eight cells round each 0 for a 3.
  why: At a corner that it shares with the 0, the 3 has both sides or neither, and it can spare only one side.
corner-clue:
  spot: Look in the grid's corners, and in corners that two crosses make.
  why: With no way out of the corner, the cell has both its sides there or neither.
adjacent-threes:
  spot: Look for 3s that share a side.
  why: >-
    Unless the loop is just a ring round the two, it must snake between them, and both ways use the three parallel
    sides.
diagonal-threes:
  spot: Look along diagonals from each 3, past any 2s, for another 3.
  why: Each 3 needs a line at the corner that faces the other. A dot takes only two lines, so neither has two there.
line-into-three:
  spot: Watch for a loose end that arrives at a corner of a 3.
  why: If the line turned away, the 3 would lose two sides. It has one at that corner, so it needs both the others.
line-into-one:
  spot: Watch for a loose end at a corner of a 1, with a cross on its other way out.
  why: The line must go on along a side of the 1, which is all that the 1 may have.
line-into-two:
  spot: Watch for a loose end at a corner of a 2, with one of the far sides settled.
  why: With a line arriving, the 2 has at most one side at that corner, so it needs at least one far side.
border-pair:
  spot: Run along the frame, or a row of crosses, for a 1 beside a 1 or a 3.
  why: A line that meets the edge has to turn along it, and the 1 can't afford that as well.
corner-counts:
  spot: >-
    Note at a cell's corner whether it has at least one line there, at most one, or exactly one. Pass the note across
    the dot, and then across the next number.
  why: A dot has two lines or none, and a number shares its count between opposite corners.
clue-cases:
  spot: Take a number with few ways left, and follow each for a few forced lines.
  why: The loop uses one of the ways that survive, so what they share is certain.
