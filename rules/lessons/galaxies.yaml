# Symmetric regions, and the highways through them.
core-cells:
  spot: Begin by giving each centre the cells that it touches.
  why: A centre lies inside its own galaxy.
mirror-cell:
  spot: Each time a galaxy gains a cell, go the same distance past its centre on the other side.
  why: A galaxy looks the same after half a turn.
wall-between:
  spot: Look where cells of two galaxies touch.
  why: The walls are just the borders between galaxies.
mirror-wall:
  spot: For each wall of a galaxy, and each stretch of the frame that it touches, find the border opposite.
  why: A galaxy's outline looks the same after half a turn.
dead-end:
  spot: Look for a free cell that is walled in but for one galaxy's side.
  why: The cell has to be joined to its centre through an open side.
closed-galaxy:
  spot: Go round a galaxy, and check each free neighbour's mirror.
  why: It can grow only by a pair of free cells, and there is none.
no-mirror:
  spot: Take a cell in a corner or on the edge, and reflect it in each centre nearby.
  why: A galaxy can have the cell only if it can have the mirror too.
only-way-home:
  spot: Look for a cell that is known to be in a galaxy but is not yet joined to it.
  why: A galaxy is one piece, so it has every cell that all paths back must use.
only-reachable-centre:
  spot: Take a lonely cell, and try to walk to it from each centre, checking the mirror of every step.
  why: The galaxy needs the whole path, and the mirror of the whole path.
crossing-off:
  spot: In a wide open area, take one cell and try the centres round it, nearest first. Note those that fail.
  why: A galaxy needs the cell's mirror, and a path to the cell. When all but one are crossed off, that one has it.
do-not-cut-off:
  spot: Look for a narrow passage that one galaxy needs and another could take.
  why: Every piece must be joined to its centre, so its last way there has to stay open.
two-owners:
  spot: Take a cell with two possible galaxies, and mark its mirror in each. See who else needs those cells.
  why: Every cell is in some galaxy, so a choice that leaves one with none is out.
closed-road:
  spot: Begin by crossing out the belts, and the borders between two planets or moons.
  why: No highway crosses a belt, and each must pass through a plain cell.
belt-border:
  spot: Where belts part galaxies, look for a belt with a known galaxy on one side.
  why: The two cells of a belt are in different galaxies.
kiss:
  spot: Look for a cell with one lane on each of its four sides.
  why: Highways do not cross, so the two must bend away from each other.
launch-pad:
  spot: Look at the four cells round each planet, in opposite pairs.
  why: A highway starts in its planet's galaxy, and a galaxy has the mirror of each of its cells.
mirror-bar:
  spot: Each time a cell is lost to a galaxy, cross off its mirror.
  why: A galaxy has both of those cells or neither.
hashi-count:
  spot: Count a planet's lanes, and the room on its open sides.
  why: The number is exactly how many lanes it has, and a border carries at most two.
through-traffic:
  spot: Start in corners, and beside belts and crosses.
  why: Every plain cell is visited, and a highway can't end in one.
homeward-bound:
  spot: In a cell whose galaxy is known, tell the sides that stay in it from those that leave.
  why: A highway crosses from one galaxy to another once, so inside each it runs to that galaxy's planet.
toll-count:
  spot: When a galaxy's outline is known, count the lanes that cross it.
  why: Each of the planet's highways leaves once, and no other passes through.
corridor:
  spot: Trace the ways from a far cell to its planet, and look for a border on all of them.
  why: Some highway visits the cell, and runs from there to the planet within the galaxy.
tips-and-necks:
  spot: Count a galaxy's dead ends, and compare with its planet's number.
  why: A highway that enters a tip can't turn back, so it leaves the galaxy there.
no-way-back:
  spot: Before joining two lanes, follow each to see where it has been.
  why: A highway runs once from one end to another, through at most two galaxies.
stay-connected:
  spot: Watch for a few planets and moons that lack only a lane or two.
  why: All must be connected, so a group has to keep a highway for the outside.
lane-parity:
  spot: Ring an area with one undecided border, and add the numbers of its planets and one for each moon.
  why: A highway crosses the ring an odd number of times just when one of its ends is inside.
lone-highway:
  spot: In the galaxy of a 1, treat the highway as a single line that visits every cell.
  why: Only the planet's own highways enter its galaxy, and none visits a cell twice.
branch-count:
  spot: Look for a part of a galaxy that hangs from the planet, or from one cell, and compare its ways in and out.
  why: A highway that goes into the branch can't come back through the same cell, so it leaves the galaxy there.
