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
