"""A sudoku that is part-way through: a HoDoKu library line, or a grid of pencil marks."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from deduce.board.grid import rows_of
from deduce.engine.puzzle import PuzzleError, quoted
from deduce.formats.mappings import Item, read_at
from deduce.rulebook.cells import BLANK

_SIDE, _CELLS = 9, 81
_GRID = r"(?:\+?[0-9.]){81}"
LIBRARY_LINE = re.compile(rf":[^:\s]*:[^:\s]*:[^:\s]*:|{_GRID}:[0-9 ]*$|(?=.*\+){_GRID}$")
_DIGITS = "123456789"


def read_library(text: str) -> Iterator[Item]:
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line and not line.startswith("#"):
            yield read_at(number, _library_line, line)


def _library_line(line: str) -> Mapping[str, Any]:
    """What the line expects a technique to find is never read."""
    fields = line.split(":")
    if line.startswith(":"):
        del fields[:3]  # the technique and its digits
    grid, deleted, *_ = [*fields, "", ""]
    if not re.fullmatch(_GRID, grid):
        raise PuzzleError("a HoDoKu line needs a grid of 81 cells, each a digit, '.', or '+' and a digit")
    cells = re.findall(r"\+?.", grid.replace("0", "."))
    givens = [cell if len(cell) == 1 else "." for cell in cells]
    puzzle: dict[str, Any] = {"genre": "sudoku", "grid": rows_of(givens, _SIDE)}
    if "+" in grid:
        puzzle["entries"] = rows_of([cell[1:] or "." for cell in cells], _SIDE)
    marks = ["."] * _CELLS
    for triple in deleted.split():
        if not re.fullmatch(r"[1-9]{3}", triple):
            raise PuzzleError(f"{quoted(triple)} is not a deleted candidate, which is a digit, a row and a column")
        cell = (int(triple[1]) - 1) * _SIDE + int(triple[2]) - 1
        if cells[cell] == ".":
            marks[cell] = marks[cell].replace(".", _DIGITS).replace(triple[0], "")
            if not marks[cell]:
                raise PuzzleError(f"every candidate of r{triple[1]}c{triple[2]} is deleted")
    return puzzle | ({"candidates": rows_of(marks, _SIDE)} if deleted.strip() else {})


def read_sukaku(text: str) -> Mapping[str, Any] | None:
    """None unless the text has a place for each digit of each cell, with that digit or a blank in it."""
    marks = re.sub(r"[\s|]|[-+]{3,}", "", text).replace("0", ".")
    side = next((side for side in range(5, 10) if side**3 == len(marks)), 0)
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
    givens, entries, marks = ([BLANK] * _CELLS for _ in range(3))
    for cell, digits in enumerate(cells):
        # A lone digit that a neighbour still lists is only a last candidate.
        if len(digits) > 1 or any(digits in cells[other] for other in _peers(cell)):
            marks[cell] = digits
        elif groups[cell].startswith("u"):
            entries[cell] = digits
        else:
            givens[cell] = digits
    puzzle = {"grid": rows_of(givens, _SIDE), "candidates": rows_of(marks, _SIDE)}
    if {*entries} != {BLANK}:
        puzzle["entries"] = rows_of(entries, _SIDE)
    return puzzle


def _peers(cell: int) -> Iterator[int]:
    row, column = divmod(cell, _SIDE)
    for other in range(_CELLS):
        its_row, its_column = divmod(other, _SIDE)
        shares_box = (its_row // 3, its_column // 3) == (row // 3, column // 3)
        if other != cell and (its_row == row or its_column == column or shares_box):
            yield other
