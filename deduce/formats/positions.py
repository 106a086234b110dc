"""A sudoku that is part-way through: a HoDoKu library line, or a grid of pencil marks."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from deduce.core.puzzle import PuzzleError, quoted
from deduce.formats.mappings import Item, at_line

_SIDE, _CELLS = 9, 81
_GRID = r"(?:\+?[0-9.]){81}"
LIBRARY_LINE = re.compile(rf":[^:\s]*:[^:\s]*:[^:\s]*:|{_GRID}:[0-9 ]*$|(?=.*\+){_GRID}$")
_DIGITS = "123456789"


def _rows(cells: list[str]) -> list[list[str]]:
    return [cells[start : start + _SIDE] for start in range(0, _CELLS, _SIDE)]


def read_library(text: str) -> Iterator[Item]:
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        try:
            if line and not line.startswith("#"):
                yield Item(_library_line(line), at_line(number))
        except PuzzleError as error:
            yield Item(PuzzleError(error.cause, line=number))


def _library_line(line: str) -> Mapping[str, Any]:
    """What the line expects a technique to find is never read."""
    grid, deleted, *_ = [*line.split(":")[3 * line.startswith(":") :], "", ""]
    if not re.fullmatch(_GRID, grid):
        raise PuzzleError("a HoDoKu line needs a grid of 81 cells, each a digit, '.', or '+' and a digit")
    cells = re.findall(r"\+?.", grid.replace("0", "."))
    puzzle: dict[str, Any] = {"genre": "sudoku", "grid": _rows([cell if len(cell) == 1 else "." for cell in cells])}
    if "+" in grid:
        puzzle["entries"] = _rows([cell[1:] or "." for cell in cells])
    marks = ["."] * _CELLS
    for triple in deleted.split():
        if not re.fullmatch(r"[1-9]{3}", triple):
            raise PuzzleError(f"{quoted(triple)} is not a deleted candidate, which is a digit, a row and a column")
        cell = (int(triple[1]) - 1) * _SIDE + int(triple[2]) - 1
        if cells[cell] == ".":
            marks[cell] = marks[cell].replace(".", _DIGITS).replace(triple[0], "")
            if not marks[cell]:
                raise PuzzleError(f"every candidate of r{triple[1]}c{triple[2]} is deleted")
    return puzzle | ({"candidates": _rows(marks)} if deleted.strip() else {})


def read_pencil_marks(text: str) -> Mapping[str, Any] | None:
    """None unless the text is nine rows of nine groups of digits, some of them longer than one."""
    lines = (line for line in text.split("\n") if not line.lstrip().startswith("#"))
    rows = [groups for line in lines if len(groups := re.findall(r"[0-9]+", line)) == _SIDE]
    cells = [cell for row in rows for cell in row]
    has_others = any(
        re.search(r"[0-9]", line) and "|" in line and len(re.findall(r"[0-9]+", line)) != _SIDE
        for line in text.split("\n")
    )
    if len(rows) != _SIDE or has_others or all(len(cell) == 1 for cell in cells) or any("0" in cell for cell in cells):
        return None

    def is_placed(cell: int) -> bool:
        """A lone digit that a neighbour still lists is only a last candidate."""
        row, column = divmod(cell, _SIDE)
        peers = (
            o
            for o in range(_CELLS)
            if o // _SIDE == row or o % _SIDE == column or (o // 27, o % _SIDE // 3) == (row // 3, column // 3)
        )
        return len(cells[cell]) == 1 and not any(cells[cell] in cells[other] for other in peers if other != cell)

    placed = [cells[cell] if is_placed(cell) else "." for cell in range(_CELLS)]
    marks = [cell if digit == "." else "." for cell, digit in zip(cells, placed, strict=True)]
    return {"genre": "sudoku", "grid": _rows(placed), "candidates": _rows(marks)}
