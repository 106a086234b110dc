# Numbers that measure their straight arms.
fulfilled-island:
  spot: After each bridge, add up the arms of the numbers in its row or column.
  why: The arms have reached the number, so none can be longer.
overshoot:
  spot: Look at a gap between the end of an arm and more bridges in the same line.
  why: An arm runs on through every bridge that it meets, so filling the gap adds them all.
forced-reach:
  spot: Take a large number near the edge or crosses, and add up the most that three of its arms can be.
  why: The fourth arm must make up what those can't.
two-arms:
  spot: On the loop, pair up a number's four directions, and see which pairs have room for it.
  why: The loop enters and leaves once, so just two arms share the number, and each has at least one.
smaller-number-in-line:
  spot: Look along the row and column of a large number for a smaller one.
  why: Two numbers on one straight line both count all of it, and the smaller may not be able to.
larger-number-in-line:
  spot: Look along the row and column of a small number for a larger one with little room to its sides.
  why: On the same line, the larger would count just as much there, and would need the rest from its other arms.
blocked-arm:
  spot: >-
    Walk along each arm, and check every island: could the loop pass straight through, and could it turn there?
  why: The loop never branches or crosses itself, and it turns where an arm ends.
closing-arms:
  spot: Look for a number that lies between the two ends of one strand.
  why: Arms that joined those ends would close the loop while something is left out.
stranded-neighbour:
  spot: Sketch a number's arms, and look at the numbers and loose ends right beside them.
  why: Each of those needs its own way on, which the arms must leave open.
arm-splits:
  spot: Take a number with little room, and list the ways to share it among its arms.
  why: One of those ways is right, so a gap on which they all agree is settled.
no-sealed-group:
  spot: Look at small numbers near one another or in a corner, and ask what finishing one would shut in.
  why: Every island must be joined to the rest, so a group has to keep a way out.
dead-end-one:
  spot: When you count a group's ways out, pass over any that lead to a 1.
  why: A 1 has a single bridge, so nothing can be reached through it.
clue-pair:
  spot: >-
    Take two numbers close together. Sketch an arm or a whole way of one, and see what room it leaves the other.
  why: Both numbers must be made at once, so a way that spoils the other is out.
pair-trap:
  spot: As for a clue pair, but where the other number is left just one way, sketch that too and look round them both.
  why: Both numbers must be made at once, and without breaking any other rule.
