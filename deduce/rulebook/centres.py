"""A board that is given by its size and its centres, such as `r2.5c3`, and has no grid of cells."""

import re
from typing import Any

from deduce.board.grid import Grid, point_name
from deduce.engine.puzzle import FieldError, quoted

_SIZE = re.compile(r"\s*([0-9]{1,4})\s*(?:[x\u00d7, ]\s*([0-9]{1,4})\s*)?", re.IGNORECASE)
_CENTRE = re.compile(r"r([0-9]{1,4})(\.5|\.0)?c([0-9]{1,4})(\.5|\.0)?", re.IGNORECASE)


def read_size(size: Any) -> Grid:
    match = _SIZE.fullmatch(",".join(map(str, size)) if isinstance(size, list | tuple) else str(size))
    if match is None:
        raise FieldError(f"the size is {quoted(size)}, but it must be the rows and then the columns, as [7, 9]", "size")
    return Grid(int(match[1]), int(match[2] or match[1]))


def read_centres(centres: Any, grid: Grid) -> list[tuple[int, int]]:
    """Their positions in half cells, in reading order."""
    names = centres.replace(",", " ").split() if isinstance(centres, str) else centres
    if not isinstance(names, list | tuple) or not names:
        raise FieldError("'centres' must be a list of places, such as [r1c3, r2.5c3]", "centres")
    found = []
    touched_by: dict[int, str] = {}
    for index, name in enumerate(names):
        row = None if isinstance(centres, str) else index
        match = _CENTRE.fullmatch(str(name).strip())
        if match is None:
            cause = f"{quoted(name)} is not a centre; write r2c3 for a cell, r2.5c3 for a border, r2.5c3.5 for a corner"
            raise FieldError(cause, "centres", row)
        point = 2 * int(match[1]) - 2 + (match[2] == ".5"), 2 * int(match[3]) - 2 + (match[4] == ".5")
        if not (0 <= point[0] <= 2 * grid.rows - 2 and 0 <= point[1] <= 2 * grid.columns - 2):
            raise FieldError(f"the centre {match[0]} is not inside the {grid.rows}x{grid.columns} grid", "centres", row)
        for cell in grid.touching(point):
            if touched_by.get(cell) == point_name(point):
                raise FieldError(f"the centre {touched_by[cell]} is given twice", "centres", row)
            if cell in touched_by:
                cause = f"the centres {touched_by[cell]} and {point_name(point)} both touch {grid.name(cell)}"
                raise FieldError(cause, "centres", row)
            touched_by[cell] = point_name(point)
        found.append(point)
    return sorted(found)
