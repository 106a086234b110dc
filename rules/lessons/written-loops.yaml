# Written rules about a loop, in any genre.
on-or-off-the-loop:
  spot: Look at each cell that a line has just reached, each that has fewer than two ways left, and each new mark.
  why: >-
    The rules tie a cell's mark to whether the loop visits it, so either one tells the other. A visit takes a way in
    and a way out.
two-ways-left:
  spot: Look at corners, and at cells beside holes and crosses, for one that the loop has to visit.
  why: The loop needs one way into the cell and another way out, and there are no more.
would-strand:
  spot: Find a cell with just two ways out, such as a corner, and look at the two cells that they lead to.
  why: >-
    If the loop missed one of those two, it would have to visit the cell between them, as it can't miss two
    neighbours. But that cell would have only one way out.
loop-cell-count:
  spot: Count the cells that have what a clue asks for, and those that still could. Include any that the loop must visit.
  why: A count that is full takes no more, and one with nothing to spare needs all that is left.
way-through:
  spot: Find a cell where a rule settles whether the loop turns, goes straight or comes at all. Then look at its links.
  why: >-
    A turn has one link in the row and one in the column. A straight has two that are opposite. So one line or one
    cross often settles the rest.
off-the-loop-cases:
  spot: Try leaving a cell off the loop where its neighbours are short of room, and follow the lines that this forces.
  why: Its neighbours lose a way each. If that makes a branch, a dead end or an early loop, the cell is visited.
loop-count-cases:
  spot: Look for a count with few cells to choose from, above all along an edge or beside a line.
  why: >-
    Each choice of the cells to miss takes ways from their neighbours. Drop the choices that leave the loop stuck, and
    mark what the others share.
loop-cell-cases:
  spot: Take a loose end, or a cramped cell that the loop must visit, and try each way through it.
  why: One of the ways is right. So whatever all the workable ones share is true.
border-crossings:
  spot: Count the lines across an area's border, and the places where one could still cross.
  why: The rule fixes the number of crossings, and a closed loop comes out as often as it goes in.
visit-over:
  spot: Look for a line that runs right through an area which the loop may enter only once.
  why: Any other cell of the area would need a second visit.
visit-too-short:
  spot: >-
    Where the loop has entered an area, look at the ways out that are near. Watch for a second line between the same
    two areas.
  why: >-
    The loop can't come back to an area, so its one visit must take in all that is needed there. And two lines between
    the same areas use up the crossings of both, which shuts the loop in.
two-neighbours:
  spot: Look for an area, often in a corner, that touches only two others or whose other borders are crossed off.
  why: >-
    The loop comes from one neighbour and goes on to another, since two lines to the same one would shut it in. That
    uses one of the two crossings that each neighbour has.
visit-routes:
  spot: Look for a small or narrow area, or one whose number is near its size, and draw each path that would suit it.
  why: The loop's one visit is a single path from border to border. Whatever all the workable paths share is true.
arms-complete:
  spot: Add up the straight lines that leave a number.
  why: If they reach the number already, each must turn where it now ends.
arm-needs-length:
  spot: Look for a large number near an edge or a cross.
  why: If the other directions can't make up the number even at full stretch, this one supplies the rest.
arm-too-long:
  spot: Look for a gap between a number's arm and a line that lies straight ahead of it.
  why: Filling the gap would add that whole line to the arm, and pass the number.
arm-cases:
  spot: List the pairs of arms that add up to a number. Edges, crosses and smaller numbers in line cut the list down.
  why: The loop leaves a cell by just two ways, so only two arms share the number.
walls-from-colours:
  spot: >-
    Colour the cells that the rules put inside or outside. Carry a colour over each cross, and change it at each line.
  why: The loop is the border between the inside and the outside, and all beyond the grid is outside.
colours-by-rule:
  spot: Colour all the cells that you can, then read each rule about the inside again.
  why: Where one colour would break the rule, the cell has the other, which settles its sides against coloured cells.
colour-of-number:
  spot: Look for a number with two or more neighbours of known colour.
  why: A number counts the neighbours whose colour is not its own, so one of its two colours may give too many or too few.
linked-pair:
  spot: Look at the two ends of each line, and at neighbours whose marks could never go together.
  why: The rule holds between any two cells that the loop joins, so each keeps only what has a partner in the other.
two-partners:
  spot: Take a cell on the loop, and count the neighbours that each of its pencil marks could go with.
  why: The loop joins it to two neighbours, and it has to suit them both.
