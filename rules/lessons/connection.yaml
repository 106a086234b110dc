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
