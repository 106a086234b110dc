given-by-rule:
  spot: Before anything else, read each rule for what it says of a cell by itself, and mark every such cell.
  why: The rule applies to the cell whatever the rest of the grid holds.
ruled-out:
  spot: After each mark, look round it for a forbidden pattern that now lacks only one cell.
  why: That last cell would complete the pattern, so it must be something else.
full-count:
  spot: After each mark, recount the clues, lines and regions that it belongs to. Start with any zeros.
  why: One more would take the count past its total.
needs-them-all:
  spot: Look for large numbers with few places, and recount whenever a place is crossed out.
  why: Without any one of the places, the rest could not make up the total.
would-miscount:
  spot: Where a mark brings a count of its own, look for cells that already have too many for it, or too little room.
  why: The mark would put the count in force, and the count could not be met.
no-partner:
  spot: Cross out every cell with nothing beside it to pair with. When a pair is certain, look again round its printed half.
  why: Each mark needs a partner of its own, and a partner that is taken can't serve twice.
one-within-another:
  spot: Look for a count whose last places all belong to one other count, and compare what the two still lack.
  why: Wherever the inner count's marks go, they count for the outer one too, and leave it no room for more.
count-difference:
  spot: Look for a large count that shares most of its places with a small one.
  why: >-
    The shared places hold no more than the small count allows, so the large one needs all its own. Then it needs the
    shared places' full share too, and that fills the small one.
would-leave-no-room:
  spot: Find a count with few places to spare, and look for a cell that would rule out several of them at once.
  why: The count must be met, so no mark can take away more places than it can spare.
would-crowd:
  spot: In a cramped count that needs two or more, try the cells in and beside its middle, and see how the rest would lie.
  why: Places that all bar one another hold only one mark between them, so what is left can't make up the count.
tight-packing:
  spot: >-
    Split a count's places into groups that can hold only so many, such as pairs or, in Star Battle, 2x2 blocks.
    Look for a split that allows just what the count needs.
  why: If any group held less than its most, the count would fall short. So each is full, and a cell left by itself is used.
packed-together:
  spot: Take two neighbouring lines or regions as one, add up what they need, and split their places into groups.
  why: The groups together allow only what is needed, so each of them is full.
squeezed-counts:
  spot: Look for a small count that lies between two hungry ones, and add up what those two need.
  why: >-
    The two share no place, so their needs add up. What the middle count gives to one it can't give to the other. If that
    leaves only just enough, every other place is used and every limit is reached.
spoken-for:
  spot: In a count with only a few marks left to give, look for separate stretches or clues that each need some of them.
  why: Those needs share no place, so they add up. If they come to all that the count can take, nothing is left for the rest.
n-in-n:
  spot: Slide a band of rows or columns across the grid, and count the regions that lie wholly in it, and those that reach it.
  why: The inner counts put all their marks in the outer ones, which can take just that many and so have no others.
ways-to-count:
  spot: Pick a count with two or three ways left. Picture each, with only the marks that it forces straight away.
  why: One of the ways is the solution's. Those that break a rule are out, and what all the rest share is certain.
would-be-twin:
  spot: When a line is nearly done, look for a finished one that agrees with it so far.
  why: The mark would settle the rest of the line, and the two lines would be the same.
spoken-for-band:
  spot: Take a few lines side by side. For each count that reaches in, see how many of its marks could fit outside.
  why: What can't fit outside must go inside. If that comes to all that the lines can take, their other cells get none.
count-chain:
  spot: Look for counts with just one place to spare that lie in a ring, each barring a place of the next.
  why: Each link is forced by the mark before it alone, so the first mark brings the last, and the two can't stand together.
count-balance:
  spot: Where a rule compares two amounts, set what one already has against the most that the other could still reach.
  why: With nothing to spare, the one side can't grow and the other can't lose a place.
