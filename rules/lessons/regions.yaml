# Regions that are to be found, with walls or from arrows.
same-region:
  spot: When a region bends back on itself, clear the borders between its own cells.
  why: A wall has different regions on its two sides.
region-full:
  spot: Count a region each time that it grows.
  why: Every region has as many cells as a row, and no more.
wall-continues:
  spot: When two regions have one wall between them, look for other places where they touch.
  why: A wall shows that they are different regions, and they are different everywhere.
no-twins:
  spot: Look at the digits next to a region, for one that it has already.
  why: A region holds each digit once.
too-big:
  spot: Add the sizes of two parts that touch.
  why: If they joined, the region would have more cells than a row.
no-home-together:
  spot: Imagine two large parts joined, and look for the digits that both lack within the few steps left.
  why: Joined, they are kept out by the walls and the digits of both, and they still need every digit.
region-digit:
  spot: When a cell joins a region, or a region gains a digit, rub that digit out of its other cells.
  why: A region holds each digit once, however it is finished.
only-way-out:
  spot: Look for a short region that is hemmed in by walls, the edge and digits that it has already.
  why: It has to grow, and it can't reach its size without that cell.
digit-needs-a-home:
  spot: List the digits that a region lacks, and ask where, within its reach, each could be.
  why: The region needs every digit, and it can take only cells that it can get to.
way-to-a-digit:
  spot: Take a digit that a region lacks, and see whether every way to a place for it starts through one cell.
  why: The region needs every digit, and it can't jump over a cell to get one.
region-claiming:
  spot: Where a region covers much of a line, look for a digit whose places in the line are all in it.
  why: The line's copy of the digit is the region's too.
region-subset:
  spot: Look for pairs and triples among the cells that are known to share a region.
  why: Those cells use up their digits in the region, whatever else it takes.
no-pockets:
  spot: When a region nears the edge or another region, count the cells that it would shut in.
  why: A closed area must be filled by whole regions, so its size must be a multiple of theirs.
few-layouts:
  spot: >-
    Take a region with few cells to add, and sketch each way. Drop those that repeat a digit or a shape, or shut in
    another region.
  why: The true region is one of the ways that are left, so what they all share is certain.
last-region:
  spot: >-
    Try the corners, and cells far from most arrows: cross off each region that can't have them.
  why: Every cell is in some region.
arrow-range:
  spot: For each arrow, count the cells that its region has on each side, and the room that is left there.
  why: The digit counts the cells ahead, and the rest are behind, so each side sets a limit.
region-reach:
  spot: Count how many cells a region still lacks, and walk that far from it.
  why: A region is connected, so each step on the way costs it a cell.
quota-met:
  spot: When an arrow's digit is known, count its region's cells ahead and behind.
  why: >-
    The digit fixes both counts exactly. A side that has its share takes no more, and one with just enough room takes it
    all.
piece-in-one-piece:
  spot: Look where an arrow cell has its region on two sides, or would be the only link to a cell.
  why: The region must hold together without its arrow cell.
only-one-in-reach:
  spot: Pick a corner or an edge cell, and measure the way to it from each region that is left for it.
  why: Every cell is in some region, and a region must pay for each cell on the way.
arrow-stretch:
  spot: Try an arrow's highest and lowest pencil marks. Count the cells that its region could reach on each side.
  why: Cells that the region can't be joined to do not count toward its digit.
too-far:
  spot: >-
    For a doubtful cell, trace the shortest way to it, and count the cells that this uses on each side of the arrow. An
    arrow that is not the highest digit needs a cell behind it too.
  why: The region must take the whole way, and has only so many cells for each side.
needed-cell:
  spot: Look for a narrow passage to the side where an arrow still needs cells.
  why: If the count can't be made without a cell, the region has it.
fence:
  spot: >-
    Where a region could only just get to a cell, draw the cells that it must go through, and look at what lies behind
    them.
  why: Regions can't cross. Those cells would be a fence, and whatever it shuts in must still have a whole region.
few-routes:
  spot: For a cell near the end of a region's reach, sketch each route to it, and look at what each shuts in.
  why: The region would have to take one of the routes, so if each does harm, it can't have the cell.
needed-shape:
  spot: On a 5x5, look for four free cells in a line, and for a free square, beside an arrow.
  why: There are five tetrominoes and five different pieces, so each shape is used once.
shape-checklist:
  spot: Keep a list of the shapes that finished pieces have used, and hold a nearly finished piece against it.
  why: No two pieces have the same shape, even turned or mirrored.
