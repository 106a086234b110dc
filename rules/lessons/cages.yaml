# Cages with sums.
last-in-cage:
  spot: After each digit, see whether its cage has one cell left, and subtract.
  why: The digits must reach the sum exactly.
cage-combinations:
  spot: Start with sums that are very low or very high for their size, such as 3, 4, 16 or 17 in two cells.
  why: The digits differ and make the sum, so a digit that is in no such set can't be used.
innies-and-outies:
  spot: >-
    Add up the cages that lie wholly in a row, column or box, or in several together. Look for few cells left over, or
    few that stick out.
  why: >-
    A house holds each digit once, so its total is known: 45 on a 9x9. The odd cells make up the difference.
cage-fit:
  spot: When a cell of a cage loses a mark, go through the cage's combinations again, and try to deal each to the cells.
  why: A digit can stay only if the other cells can make up the rest with it.
cage-remainder:
  spot: Where a sum has too many combinations to list, take a high or low mark in one cell and subtract it.
  why: The other cells would have to make up the rest, and no combination for that fits them.
cage-pointing:
  spot: Write out a cage's combinations, and look for a digit that is in them all.
  why: That digit is somewhere in the cage, so a cell that sees all its places there can't have it.
cage-claiming:
  spot: Follow a digit along a house, and notice when all its places are in one cage.
  why: The house needs the digit, so the cage's combination must include it.
combination-clash:
  spot: Hold each combination against a cell with two marks, or a small cage, that sees the whole cage.
  why: A combination that takes all its neighbour's options would leave that neighbour empty.
