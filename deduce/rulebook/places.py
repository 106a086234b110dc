"""Reads the cells, lists and ends of lines that a puzzle's keys are made of."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from deduce.board.grid import Grid
from deduce.board.walls import SIDE_NAMES
from deduce.engine.puzzle import PuzzleError, quoted
from deduce.rulebook import values
from deduce.rulebook.values import under

_CELL = re.compile(r"r([0-9]{1,4})c([0-9]{1,4})")
_END = re.compile(r"(left|right)[ :-]*(r)([0-9]{1,4})|(top|bottom)[ :-]*(c)([0-9]{1,4})")


def read_cell(name: Any, grid: Grid) -> int:
    match = _CELL.fullmatch(str(name).strip().lower())
    if match is None:
        raise PuzzleError(f"{quoted(name)} is not a cell; write r2c3 for row 2, column 3")
    if (cell := grid.cell_at(int(match[1]) - 1, int(match[2]) - 1)) is None:
        raise PuzzleError(f"{match[0]} is not inside the {grid.rows}x{grid.columns} grid")
    return cell


def listed(value: Any, key: str) -> list[Any]:
    """A list, or its entries as one line of text."""
    return values.entries(re.findall(r"[^\s,]+", value) if isinstance(value, str) else value, repr(key))


def each(value: Any, key: str, read: Callable[[Any], Any]) -> Iterator[Any]:
    seen = set()
    for row, entry in enumerate(listed(value, key)):
        with under(key, None if isinstance(value, str) else row):
            if repr(found := read(entry)) in seen:
                raise PuzzleError(f"{quoted(entry)} is given twice in {key!r}")
        seen.add(repr(found))
        yield found


def read_cells(value: Any, key: str, grid: Grid) -> list[str]:
    return [grid.name(cell) for cell in sorted(each(value, key, lambda name: read_cell(name, grid)))]


def read_end(name: Any, grid: Grid, what: str) -> tuple[int, int, str]:
    """An end of a row or column: its side, its number, and its usual spelling."""
    if not (match := _END.fullmatch(str(name).strip().lower())):
        raise PuzzleError(f"{quoted(name)} is not {what}; write left r4, right r4, top c2 or bottom c2")
    side, line, given = filter(None, match.groups())
    number = values.whole(given, f"the line of {quoted(name)}", 1, grid.rows)
    return SIDE_NAMES.index(side), number, f"{side} {line}{number}"
