# Trails that digits steer.
start-or-reservation:
  spot: Look at each circle as soon as you know whether it can be 9.
  why: A 9 points nowhere, and every other circled digit starts a trail.
follow-the-needle:
  spot: At the head of each trail, ask which two you know of the digit, the step and the compass.
  why: One compass serves the whole grid, so each digit has one bearing.
trail-length:
  spot: Count a trail's steps against its circle.
  why: The circle's digit is exactly the number of steps.
blocked-bearing:
  spot: Look at circles and trail cells on the edge, or next to circles and other trails.
  why: The trail must go where the digit points, so a digit that points somewhere forbidden can't be there.
trails/no-crossing:
  spot: Look at the two cells on either side of a diagonal step.
  why: A step between those two would cross it, and trails do not cross one another.
signpost-count:
  spot: For each signpost, count the line's cells that are on trails, and those that still could be.
  why: The end digit equals the final count, so each limits the other.
missing-signpost:
  spot: When a line's count is settled, or one cell short of it, look at its ends that have no signpost.
  why: All signposts are given, so there the digit differs from the count.
turn-the-compass:
  spot: Take a known digit in a circle near the edge, and try each compass on it.
  why: A compass under which some trail can't take its next step is not the true one.
one-bearing-per-house:
  spot: Look for two trail cells in one house, one with its step known.
  why: The same step would need the same digit twice in that house.
only-way-in:
  spot: Take a cell that is on a trail but has no way in yet, and check its eight neighbours.
  why: Every trail cell but a circle is stepped onto from a neighbour.
no-way-in:
  spot: Take an undecided cell in a signpost's line, and ask which digit each neighbour would need to point at it.
  why: Every trail cell but a circle is stepped onto, so a cell that no neighbour can point at is on no trail.
lay-the-trails:
  spot: Try one compass, or one digit at a trail's head. Draw every trail through the written digits, and count.
  why: The written digits leave no choice, so if the drawing breaks a rule, the thing that you tried is wrong.
test-the-compass:
  spot: For each compass that is left, follow a trail whose digits are mostly known.
  why: The trail must be completed under the true compass.
scout-the-route:
  spot: Take a trail with a few steps to go, and follow each digit that its head could have. Fork at each empty cell.
  why: The trail takes one of the routes that survive, so a digit with no such route goes, and a cell on all of them is on the trail.
beyond-reach:
  spot: Count how many steps each trail has left, as a king moves, and look at the cells beyond that.
  why: A cell is on a trail only if one can get there.
trail-budget:
  spot: Add up the signposts of parallel lines, and compare with the most that the circles can supply.
  why: A trail has one cell more than its steps, and every counted cell is on some trail.
either-way-round:
  spot: With two or three compasses left, follow one short trail under each.
  why: One of those compasses is right, so what holds under all of them is certain.
