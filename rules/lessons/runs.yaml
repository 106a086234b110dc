blocks-complete:
  spot: After each mark, add up a line's numbers and count the cells that its blocks have so far.
  why: The numbers account for every cell of every block, so one more would be too many.
exact-fit:
  spot: Add up the numbers that are left, and one for each gap between them. Compare that with the room.
  why: With no cell to spare, no block can slide, and each gap is one cell wide.
anchored-block:
  spot: Look for a marked cell at the end of a line, or just after the part that is finished.
  why: Nothing before it is open, so it is the first cell of the next block. That block's length says where it stops.
block-overlap:
  spot: >-
    Start with long blocks and crowded lines. Push the blocks as far as they go one way, then the other, and see what
    the same block covers both times.
  why: >-
    Every place that the block can take lies between those two. A cell that it covers at both extremes is covered all
    the way between them.
full-length-block:
  spot: Find a run as long as the line's largest number, or as the largest that can get that far along.
  why: The run is part of one block, and none that it could be is any longer. So it can't grow at either end.
no-block-reaches:
  spot: Once a block is tied to a marked cell, count how far it can stretch. Then do the same for the next block.
  why: The blocks keep their order. A cell that is past the end of one and short of the next belongs to none.
gap-too-small:
  spot: Look at short gaps that are shut at both ends, and at which numbers could get there.
  why: A block can't be split, so it needs a gap at least as long as itself.
join-too-long:
  spot: Look for two runs with a single open cell between them, and add up the three parts.
  why: Filling that cell makes one block of them all, and no number that could lie there is so large.
pushed-block:
  spot: Look for a short run near the end of a line, or near a cell that no block has.
  why: >-
    You need not know which block it is. Even the shortest that it could be has too little room on that side, so it
    sticks out on the other.
ring-complete:
  spot: Count the marked cells round a clue, and compare that with the sum of its numbers.
  why: The numbers account for every cell of the ring's blocks, so one more would be too many.
ring-full-block:
  spot: Look round a clue for a run of marked cells that is as long as its largest number. For a 1,1, one cell is enough.
  why: One more cell at either end would make a block that is longer than any of the numbers.
ring-one-way:
  spot: >-
    Start with clues at the frame and next to other clues, whose rings are short. Add up the numbers and one for each
    gap.
  why: The blocks must lie somehow, and the room and the marks allow nothing else.
ring-overlap:
  spot: Once a ring is broken by the frame or by a mark, slide its blocks from one end of the room to the other.
  why: The solution uses one of these ways, so whatever they all share is certain.
ring-cases:
  spot: >-
    Pick a clue with few ways left. Check each against the rules close by: does it fill a 2x2 block, shut some cells in,
    or spoil the next clue?
  why: A way that breaks any rule is not the solution's. So what the other ways share is certain.
one-or-all-towers:
  spot: Look for a 1, or for a clue as large as its line is long.
  why: >-
    The first tower and the tallest are always seen, so a 1 makes them the same. To see every tower, each must be
    taller than the one before.
opposite-clues:
  spot: Add the clues at the two ends of a line, and look for a total one more than its length.
  why: >-
    Each clue needs all but one of its towers in front of the tallest. Together those take every other cell, so the
    tallest can't move either way.
tower-ceiling:
  spot: Start with large clues. The limit goes up by one with each step away from the clue.
  why: >-
    Even if every tower up to that cell is seen, the rest of the count must come from taller ones behind it. A tall
    tower leaves too few of those.
hides-the-rest:
  spot: Look for a 2 whose tallest tower is far along the line.
  why: >-
    The first tower and the tallest use up the count. So the first hides all those between, and they have different
    heights.
too-few-towers:
  spot: Near a large clue, try a short tower where every cell has to show, and a tall one early on.
  why: Count all that could still be seen. If even that falls short of the clue, the height is wrong.
too-many-towers:
  spot: Near a small clue, try a short tower at the front, or the second tallest in front of the tallest.
  why: Count only what is sure to be seen. If that is already more than the clue, the height is wrong.
tower-orders:
  spot: When the pencil marks leave a line six orders or fewer, write them out and count the towers seen in each.
  why: The solution has one of these orders, so a height that none of them puts in a cell is ruled out there.
tower-cases:
  spot: >-
    Try a height in a line where a tall tower has only two or three places left. Count from both ends for each place.
  why: One of the cases must hold, and each makes a count wrong. So the height that was tried is wrong.
first-seen:
  spot: Start at each clue, and go inwards as far as the first cell that could hold what it names.
  why: Anything else in those cells would be seen first.
not-too-deep:
  spot: >-
    Count how many cells of the line can stay empty: the clue can look past no more than that. Then look for the last
    places of the other digits.
  why: What is seen first has only empty cells in front of it, so everything else in the line must fit behind it.
points-at-a-digit:
  spot: Compare the pencil marks of the cell that points with the places that its line has left for the digit.
  why: The cell names the place, and the place has the digit. So to rule out either is to rule out the other.
no-other-end:
  spot: Work out how many cells the clue needs between its ends. Start with large clues, in the middle of the line.
  why: An end needs a partner at such a distance, on one side or the other.
places-for-the-ends:
  spot: Once one end is known, or few cells can be ends, list the pairs that are the right distance apart.
  why: The ends take one of those pairs, so what all the pairs share is certain.
total-between:
  spot: When both ends are known, add up the least and the most that the cells between them can give.
  why: No one cell can differ from its extreme by more than the total has to spare.
combinations-between:
  spot: When both ends are known, write out the sets of different digits that make the sum in so many cells.
  why: >-
    The cells hold one of those sets. A digit that none uses is not between the ends, and one that all use is nowhere
    else in the line.
edge-logic:
  spot: >-
    Look for a long block in an outer line, next to a line of small numbers. Try it in the corner, and read the first
    number of each line that it crosses.
  why: >-
    Each cell of the block starts a crossing block. A 1 stops at once and anything longer goes on, so the next line is
    drawn for you. If its own numbers can't make that, the block is elsewhere.
