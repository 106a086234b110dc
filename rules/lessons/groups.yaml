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
