# Cells that must be connected.
way-out:
  spot: Look for a group that is hemmed in on every side but one, while more of its kind lie elsewhere.
  why: The group has to join the others, and any path to them starts with that cell.
sealed-pocket:
  spot: Look for undecided cells that are walled in, with none of the connected kind among them.
  why: A cell of that kind in there could never join the others.
would-cut-off:
  spot: >-
    Follow walls from corner to corner, starting at the edge of the grid. Look for a gap of one cell between two that
    reach the edge, or between two parts of the same wall.
  why: A wall from edge to edge, or a ring, has cells on both sides that could never be joined.
needed-pocket:
  spot: Look for an undecided pocket with one door, and ask what would happen if none of it joined the connected area.
  why: With the door shut, the whole pocket is lost to the area. If a ban or a count forbids that, the door stays open.
forced-cut:
  spot: >-
    Look near a gap in a long wall, or near a corner. Picture one mark with those that it forces at once, and see
    whether they close the gap.
  why: The forced marks come with the first, so if together they cut the area, the first is wrong.
no-chequer:
  spot: Look for a 2x2 block with one kind on a diagonal, and the other kind in a third cell.
  why: >-
    The path that joins one diagonal makes a ring, with one cell of the other diagonal inside it and one outside. The
    one inside could reach neither its partner nor the edge.
round-the-edge:
  spot: Walk round the edge of the grid. Find two cells of one kind, with the other kind between them on one side.
  why: The path that joins the two cuts the grid in half, and the other kind can't be in both halves.
chequer-trap:
  spot: Look at two 2x2 blocks that overlap, with three or four of their six cells marked.
  why: A mark that leaves one block only one way to be finished must not spoil the other.
piece-fit:
  spot: Begin with small or narrow regions, and with those that have a marked cell. Slide the piece about in them.
  why: The piece lies in one of the ways that fit, so what they all share is certain.
banned-placing:
  spot: Look along a region's border, where the piece next door is partly or wholly known.
  why: A placing that fills a banned block, or touches a piece of its own shape, is out. The piece takes one of the rest.
piece-must-connect:
  spot: Look for a region that meets free cells in few places, or that is another piece's only way out.
  why: The piece is part of the connected area, and so is whatever has to pass through its region.
crowded-piece:
  spot: Look next to a region whose piece has few placings, above all if they have one shape.
  why: The neighbour's piece has to go somewhere, so a placing that spoils all its ways is out.
repeated-number:
  spot: Each time that a number is kept, look along its row and column for the same number.
  why: Only one of them can be kept.
between-twins:
  spot: Look for two equal numbers with one cell between them. Three in a row are a sandwich too.
  why: At least one of the two is struck out, and the cell between touches both.
twin-pair:
  spot: Look for two equal numbers side by side, and for the same number elsewhere in their line.
  why: They can't both be struck out, so one of them is the one that the line keeps.
twin-trap:
  spot: Look for two numbers side by side whose repeats are side by side too, or both touch one cell.
  why: Striking out a cell keeps its neighbours, and so strikes out their repeats. Those must not touch.
edge-trap:
  spot: Look along an undecided part of the edge, between the two kinds, for cells of one kind just inside it.
  why: A cell of the edge brings with it all those between it and its own kind, so none of them may break a ban.
failing-layouts:
  spot: >-
    Look for a large number in a small space, above all on the edge of the grid or in a corner. Picture each of its few
    layouts.
  why: A layout that shuts a cell in, or breaks a ban, is out. What the others share is certain.
line-trap:
  spot: Look beside lines that have crossed one border already, and for two such lines that end side by side.
  why: Each of those lines has to be stopped in time. A mark that calls for two stops that clash can't be right.
neighbour-trap:
  spot: Look in corners and along walls, where a cell has few neighbours left and a 2x2 block is nearly decided.
  why: If the cell's last neighbour breaks a rule whichever way it goes, the mark that led there is wrong.
one-line-only:
  spot: Look from a large number towards the edge or the nearest blocker, and at the cell just past each full line.
  why: With one neighbour to see through, the whole number lies in one straight line, which must fit exactly.
failing-line:
  spot: Picture each line that a number has left, with its stop. Look at the clues that it runs beside.
  why: To choose a line decides many cells at once. If those break a rule, the line's first cell is ruled out.
