"""The cells round a cell that the rule language has words for."""

from deduce.board.grid import DIRECTION_NAMES, DIRECTIONS, DOWN, LEFT, RIGHT, UP, Grid
from deduce.board.printed import Printed

Ray = tuple[int, ...]

_BESIDE = ((-1, 0), (0, -1), (0, 1), (1, 0))
_DIAGONAL = ((-1, -1), (-1, 1), (1, -1), (1, 1))
_KNIGHT = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))
NEIGHBOURS = {"beside": _BESIDE, "diagonal": _DIAGONAL, "around": (*sorted(_BESIDE + _DIAGONAL),), "knight": _KNIGHT}
RAYS: dict[str, tuple[int, ...]] = {name: (direction,) for direction, name in enumerate(DIRECTION_NAMES)}
RAYS |= {"horizontal": (LEFT, RIGHT), "vertical": (UP, DOWN), "rays": tuple(DIRECTIONS)}
AREAS = ("row", "column", "region", "grid")
_CLOCKWISE = ((-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1))


def scope_rays(printed: Printed, word: str, cell: int) -> list[Ray]:
    """A scope that is not made of rays is one list, in reading order."""
    grid = printed.grid
    row, column = grid.locate(cell)
    if word in NEIGHBOURS:
        found = (grid.cell_at(row + down, column + right) for down, right in NEIGHBOURS[word])
        return [tuple(other for other in found if other is not None)]
    if word in RAYS:
        return [grid.ray(cell, direction) for direction in RAYS[word]]
    if word == "region":
        return [printed.region_of[cell].cells]
    if word == "row":
        return [grid.row(row)]
    if word == "column":
        return [grid.column(column)]
    return [tuple(grid.cells)]


def ring_round(grid: Grid, cell: int) -> list[int | None]:
    """The eight neighbours, clockwise from the top left. None is off the grid."""
    row, column = grid.locate(cell)
    return [grid.cell_at(row + down, column + right) for down, right in _CLOCKWISE]


def parallel_lines(grid: Grid, line: Ray, is_row: bool) -> list[Ray]:
    """The other rows, or the other columns."""
    lines = map(grid.row, range(grid.rows)) if is_row else map(grid.column, range(grid.columns))
    return [other for other in lines if other != line]
