# Groups of cells with a size or contents, and clues that count what they see.
complete-group:
  idea: A group that has all the cells that it may have takes no more, so every open cell beside it is kept out.
  spot: Count a group each time that it grows. Start with the smallest numbers.
  why: A cell beside the group would be part of it, and make it too big.
between-two:
  idea: A cell that touches two groups would join them. If they must stay apart, it belongs to neither.
  spot: Look for clues that are diagonal neighbours or have one cell between them, and for groups that have grown close.
  why: Cells that share a side are in the same group, and one group can't satisfy both clues.
one-way-to-grow:
  idea: A group that still lacks something, and has only one open cell beside it, takes that cell.
  spot: After each new wall, count the exits of the unfinished groups next to it.
  why: A group is in one piece, so whatever it gains is joined on through a cell beside it.
walled-off:
  idea: A pocket that is too small for a group, or lacks what every group needs, holds no group at all.
  spot: Look for open cells that are closed in on every side.
  why: A group that began in the pocket could never leave it.
overgrown-group:
  idea: A cell brings with it every group that it touches. If together they are too much, the cell is kept out.
  spot: Look at the gap between two nearby groups, and add them up with the cell between.
  why: A group only gains by growing, so one that has too much can't be mended.
room-to-grow:
  idea: If a group could not get all that it needs without some cell, it takes that cell.
  spot: Find a cramped group. Cover one cell near it, and count the room that is left.
  why: The group must be finished somehow, and every way to finish it uses that cell.
last-cell:
  idea: A group lacks one cell and has two places for it. The cell that touches both is on its wall either way.
  spot: Look for a group that is one short, whose two exits are diagonal neighbours.
  why: Whichever exit it takes, the group is then complete, and every cell beside it is kept out.
unreachable-cell:
  idea: Where every group needs a clue, a cell that no clue's group can get to is in no group.
  spot: Pick a cell far from the large clues. Count the steps to it from each, going round walls and other groups.
  why: A group is in one piece, so it needs a cell for every step of the way.
only-route:
  idea: A stray cell needs a clue, and so does one cell of a block that can't be left empty. Find who can get there, and how.
  spot: Look at a stray cell or an almost filled block far from the clues, and count the steps from each clue near it.
  why: Some group must get there, so a cell that every such route uses is taken.
tied-up:
  idea: A group that alone can get to some place must spend its cells on that, and can't go far in another direction.
  spot: When just one clue can reach a stray cell or a block, see how many cells it has over, and what else only it could reach.
  why: The way there and the way to the other cell would together take more cells than the group has.
crowding:
  idea: A cell that joins one group keeps the others away from its sides. If that leaves one of them stuck, the cell is kept out.
  spot: Look at the exits of a group that lie close to a cramped neighbour, or to a place that is hard to reach.
  why: Every group must still be finished, and every place that needs a group must still get one.
group-shapes:
  idea: List the few ways to finish a group, each with its wall. Drop those that break a rule, and keep what the rest share.
  spot: Pick a group with two or three cells to add and little room. Sketch each shape, and look at what its wall does.
  why: The finished group is one of the shapes on the list.
sees-enough:
  idea: A clue that sees all that it may is blocked at the end of each of its lines.
  spot: After each new clear cell, count again for the clues in its row and column.
  why: One more cell in view would pass the clue.
must-see-further:
  idea: Add up the most that all but one of a clue's lines can give. The last line must make up the rest.
  spot: Start with large clues near the edge or a blocker.
  why: The other lines can't give more than they have room for.
would-see-too-many:
  idea: A gap with clear cells beyond it brings them all into view at once. If that passes the clue, the gap is blocked.
  spot: Look along a small clue's lines for one open cell with clear cells behind it.
  why: A line of sight runs on through every clear cell.
cut-short:
  idea: A line that would run on into too many clear cells must stop before them. That leaves more for the other lines.
  spot: Look for a stretch of clear cells a little way along a clue's line, and count what seeing it would make.
  why: The line can't stop among cells that are clear.
forcing-blocker:
  idea: A blocker may force the cells round it to be clear. If a clue would then see too many, there is no blocker there.
  spot: Look at the cells diagonally next to a clue that is one short, and at those beside the ends of its lines.
  why: The forced cells would all come into view together.
clues-in-line:
  idea: Two clues that see each other count the same line. If they can't agree on its length, something blocks the way.
  spot: Look for a large and a small clue in one row or column. Work out how long a line each allows, and needs.
  why: Each must make up the rest of its number across the line, and has only so much room there.
sight-totals:
  idea: Each line can stop in only a few places. List the lengths that add up to the clue, and keep what they share.
  spot: Pick a clue whose lines have clear cells here and there, so that they grow in jumps.
  why: The solution has one of the lengths on the list.
sight-cases:
  idea: Sketch each way to make a clue's total, with its blockers. Drop those that break a rule, and keep what the rest share.
  spot: Pick a clue that is one or two short. Look at what each set of blockers would touch or cut off.
  why: The solution has one of the ways on the list.
closing-wall:
  idea: One more cell may finish a group or bring it close to another, and so call for a wall. If that breaks a rule, the cell is kept out.
  spot: Try each exit of a group that is one short or has a close neighbour. See what the wall would shut in or fill up.
  why: The wall follows from the cell, so the cell is wrong if the wall is.
forced-growth:
  idea: A mark may leave a group just enough room, so that it must take certain cells. If those break a rule, the mark is wrong.
  spot: Look where a cramped group competes for a few cells with a neighbour, or with cells that must stay connected.
  why: The group can't be finished without those cells, and the puzzle can't be finished with them.
forced-blockers:
  idea: One more cell in view may leave a clue no room to see further. If the blockers that it then needs break a rule, the cell is blocked.
  spot: Try each end of a clue that is nearly complete. See what its blockers would touch, cut off or take from another clue.
  why: The blockers follow from the cell, so the cell is wrong if they are.
forced-view:
  idea: A blocker may send a clue further along another line. If the cells that it would see there break a rule, there is no blocker.
  spot: Look at a large clue with little to spare, whose other line runs into or past a small clue.
  why: The clue can't make its total without those cells, and the puzzle can't be finished with them.
shared-room:
  idea: Cells that must be connected need room too. If a mark would send them through cells that a group can't spare, it is wrong.
  spot: Look for a piece of the connected area with two ways out, next to a group with little room.
  why: The piece must get out and the group must be finished, and they can't both have the same cells.
forced-route:
  idea: A mark may leave just one route to a stray cell or a block that needs a group. If that route breaks a rule, the mark is wrong.
  spot: Take a place that only one or two clues can reach. Block one route, and see what the other would do.
  why: Some group must get there, and it would have no other way.
