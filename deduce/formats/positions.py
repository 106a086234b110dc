"""A sudoku that is part-way through: a HoDoKu library line, or a grid of pencil marks."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from deduce.engine.puzzle import PuzzleError, quoted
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


def read_sukaku(text: str) -> Mapping[str, Any] | None:
    """None unless the text has a place for each digit of each cell, with that digit or a blank in it."""
    marks = re.sub(r"[\s|]|[-+]{3,}", "", text).replace("0", ".")
    side = next((side for side in range(4, 10) if side**3 == len(marks) and side != 4), 0)
    if not side or any(mark not in (".", _DIGITS[at % side]) for at, mark in enumerate(marks)):
        return None
    cells = [marks[at : at + side].replace(".", "") for at in range(0, len(marks), side)]
    if "" in cells:
        return None
    if side == _SIDE:
        return {"genre": "sudoku", **from_pencil_marks(cells)}
    return {"genre": "sudoku", "grid": "." * len(cells), "candidates": " ".join(cells)}


def from_pencil_marks(groups: Sequence[str]) -> dict[str, Any]:
    """81 groups of digits. One that starts with `u` is a player's entry."""
    cells = [group.removeprefix("u") for group in groups]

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
    givens, entries = (
        [d if g.startswith("u") == is_entry else "." for d, g in zip(placed, groups, strict=True)]
        for is_entry in (False, True)
    )
    return {"grid": _rows(givens), "candidates": _rows(marks)} | (
        {"entries": _rows(entries)} if {*entries} != {"."} else {}
    )
