"""Where things lie on a drawn board. A cell is 40 units wide, and the grid's corner is the origin."""

from collections.abc import Collection
from math import ceil, sqrt

from deduce.board.grid import MOVES, Grid, Position

CELL, HALF = 40, 20
# How tall a square of pencil marks is, and how far below the cell's middle it is set.
_PENCIL_HEIGHT, _PENCIL_DROP = 26.5, 3.2

Place = tuple[float, float]


def at(position: tuple[float, float]) -> Place:
    """The x and y of a position in half cells."""
    return HALF * position[1] + HALF, HALF * position[0] + HALF


def middle(grid: Grid, cell: int) -> Place:
    return at(grid.centre(cell))


def border(position: Position) -> tuple[Place, Place]:
    x, y = at(position)
    return ((x - HALF, y), (x + HALF, y)) if position[0] & 1 else ((x, y - HALF), (x, y + HALF))


def pencil_place(grid: Grid, cell: int, digit: int, slots: int) -> Place:
    """Each digit has its own place, set low to leave room for a cage's sum."""
    columns = max(3, ceil(sqrt(slots)))
    rows = ceil(slots / columns)
    row, column = divmod(digit - 1, columns)
    right = (column - (columns - 1) / 2) * (10.5 if columns == 3 else 9.4)
    down = (row - (rows - 1) / 2) * _PENCIL_HEIGHT / columns
    x, y = middle(grid, cell)
    return x + right, y + _PENCIL_DROP + down


def outline(grid: Grid, cells: Collection[int], inset: float) -> list[tuple[Place, Place]]:
    """The edge of a set of cells, drawn a little inside it."""
    inside, segments = {grid.locate(cell) for cell in cells}, []
    for row, column in sorted(inside):
        x, y = at((2 * row, 2 * column))
        for down, right in MOVES:
            if (row + down, column + right) in inside:
                continue
            ends = []
            for rows, columns in ((right, down), (-right, -down)):
                goes_on = (row + rows, column + columns) in inside
                turns_out = (row + rows + down, column + columns + right) in inside
                reach = HALF - inset
                if goes_on:
                    reach = HALF + inset if turns_out else HALF
                ends.append((x + right * (HALF - inset) + columns * reach, y + down * (HALF - inset) + rows * reach))
            segments.append((ends[0], ends[1]))
    return segments


def towards(start: Place, end: Place, distance: float) -> Place:
    length = sqrt((end[0] - start[0]) ** 2 + (end[1] - start[1]) ** 2) or 1
    return start[0] + (end[0] - start[0]) * distance / length, start[1] + (end[1] - start[1]) * distance / length
