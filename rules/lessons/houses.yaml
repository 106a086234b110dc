# A house is a row, column, box or region. Two cells see each other if they share one.
full-house:
  spot: After each digit that you write, glance at its row, column and box for one that has a single gap.
  why: Every digit appears once, so the one that is missing goes in the only cell left.
hidden-single:
  spot: >-
    Take a digit that is already common. Run your eye along the rows and columns that have it, and look for a box where
    they cover every free cell but one. Then try nearly full lines.
  why: The house must have that digit somewhere, and only one of its cells can take it.
naked-single:
  spot: Look where a well-filled row, column and box cross, and count off the digits that the cell sees.
  why: The cell must hold a digit, and every other one is ruled out.
direct-pointing:
  spot: >-
    When a digit's places in a box line up, treat that line as if it had the digit already, and scan the next box along
    it.
  why: >-
    Whichever of those places gets the digit, the rest of the line can't have it. That may leave another box one place.
direct-claiming:
  spot: When a line's places for a digit all fall in one box, look at the two lines beside it.
  why: >-
    The line uses up that box's digit, so a parallel line must put its own outside the box, where it may have one place.
direct-hidden-pair:
  spot: >-
    When two digits are both squeezed into the same two cells of a house, treat those cells as full and scan the house
    again.
  why: Two digits fill two cells, so a third digit must go elsewhere.
direct-hidden-triple:
  spot: >-
    Look for three digits that crossing lines shut out of the same part of a house, and scan it again as if their three
    cells were full.
  why: Three digits fill three cells, so a fourth digit must go elsewhere.
pointing:
  spot: While you scan a box for a digit, notice when its two or three places are in one row or column.
  why: One of them is the digit, and so it is that line's too, whichever it is.
claiming:
  spot: Follow a digit along a row or column, and notice when all its places lie in one box.
  why: The line must have the digit there, and the box can have it only once.
naked-pair:
  spot: Look for two cells of a house with the same two pencil marks and no others.
  why: One takes one digit and the other takes the other, in some order, so both are used up.
naked-triple:
  spot: >-
    Look for three cells of a house whose pencil marks come to three digits in all. No cell needs all three: 12, 23 and
    13 will do.
  why: Three cells need three different digits, and there are just three to be had.
naked-quad:
  spot: In a house with many gaps, look for four cells whose pencil marks come to four digits in all.
  why: Four cells need four different digits, and there are just four to be had.
locked-pair:
  spot: Whenever you find a naked pair, check whether its cells share a second house.
  why: The pair uses up both digits in every house that has both cells.
locked-triple:
  spot: >-
    Check the three cells where a line crosses a box: do their pencil marks come to three digits?
  why: The triple uses up its digits in every house that has all three cells.
hidden-pair:
  spot: Note the digits that have just two places in a house, and look for two with the same two places.
  why: Both digits must be placed, and that fills both cells.
hidden-triple:
  spot: Take the digits with two or three places in a house, and look for three whose places come to three cells in all.
  why: All three digits must be placed, and that fills the three cells.
hidden-quad:
  spot: In a nearly empty house, look for four digits that are all shut out of the same cells, and have four left.
  why: All four digits must be placed, and that fills the four cells.
common-peers:
  spot: >-
    Mark a digit's few places in a region or line, and look outside it for a cell that sees every one. Bent regions and
    cages give such cells.
  why: One of the places has the digit, and the cell sees that one, whichever it is.
law-of-leftovers:
  spot: >-
    Draw a line right across the grid. Shade the cells where regions that are mostly on one side cross it, and the cells
    that they fail to cover.
  why: >-
    So many rows and so many regions both hold each digit that many times. Take away the cells that they share, and what
    is left of each must match.
x-wing:
  spot: Take one digit. Find two rows that have just two places for it, at the corners of a rectangle; or two columns.
  why: The rows put the digit on one diagonal of the rectangle or the other. Either way both columns get it.
swordfish:
  spot: >-
    Take one digit, and the rows with two or three places for it. Look for three whose places fall in three columns;
    then swap rows and columns.
  why: Three rows need three of the digit, in different columns, so they use up all three columns.
jellyfish:
  spot: >-
    Take one digit that is hardly placed. Look for four rows whose places fall in four columns; then swap rows and
    columns.
  why: Four rows need four of the digit, in different columns, so they use up all four columns.
