# Balls that fall and roll. "Down" is always the way that a ball's arrow points.
zero-ball:
  spot: Start with every 0, and turn the page so that its arrow points down.
  why: With no wall under it the ball would fall, and with a cliff at either end it would roll off.
must-move:
  spot: >-
    For each ball, check its three moves: fall, roll left, roll right.
  why: A ball that is not a 0 must drop, so its last move is forced.
stacked-balls:
  spot: Look for a ball that points at another with the same arrow.
  why: After falling one row it would do just what the other does, so its number would be one more.
deeper-neighbour:
  spot: Look diagonally below a ball for another with the same arrow.
  why: After rolling there it would drop as the other does, and the total must not pass its number.
phantom-ball:
  spot: When a ball's move is certain, pencil a ball into the cell where it lands, with the same arrow and one less.
  why: How far a ball drops from a cell does not depend on how it got there.
follow-the-ball:
  spot: Put a finger on a ball, and at each row ask which moves could still give its number.
  why: Some route gives the full number. While only one move is left, that route takes it, and it ends on a floor.
depth-range:
  spot: Work upward from the frame, or from a floor with no cliff, and note how far a ball could drop from each cell.
  why: A cell's depth is one more than the deepest cell that the ball can move to.
depth-ceiling:
  spot: Follow every move that a ball can certainly make, and not just its best.
  why: The number is the most that it can drop, so no route may give more.
resting-place:
  spot: Trace a ball's possible deepest routes a row at a time, and look for a row with one cell.
  why: Some route gives the full number, and every one that could passes through there.
elbow:
  spot: Look for a 1 whose arrow points at a 0 from the side.
  why: The 0 has a floor and no cliff. A wall between them would be a step that the 1 rolls round, too far.
corner-ones:
  spot: Look for two 1s that touch at a corner and point at the same cell.
  why: If just one fell, the wall that stops the other would tip it off. Both falling and both rolling share two walls.
staircase:
  spot: Look under a ball on a floor for an equal ball that points sideways.
  why: If it rolled that way, each ball's floor would be the other's cliff, stair after stair, and neither could stop.
ball-cases:
  spot: Sketch the walls for each of a ball's next few moves, and see what they do to the line and the balls nearby.
  why: One route that survives is real, so a border on which they all agree is settled.
