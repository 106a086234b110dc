"""Splits a grid, as it was typed, into rows of tokens."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from deduce.board.grid import rows_of
from deduce.engine.puzzle import FieldError, quoted
from deduce.rulebook.cells import BLANK
from deduce.rulebook.ruleset import GridShape

_BALL_OR_CHARACTER = re.compile(r"[0-9]+[^0-9._*-]|.")


class Row(NamedTuple):
    # Its place among the lines, blank ones included.
    line: int
    tokens: list[str]


def read_rows(grid: Any, shape: GridShape, key: str = "grid") -> list[Row]:
    """They are all of one length."""
    name = "the grid" if key == "grid" else repr(key)
    if not isinstance(grid, str | list):
        raise FieldError(f"{name} must be text, with a row on each line, or a list of rows", key)
    rows = _split(grid.split("\n") if isinstance(grid, str) else grid, shape, key)
    if not rows:
        raise FieldError(f"{name} is empty", key)
    widths = Counter(len(row.tokens) for row in rows)
    width = max(widths, key=lambda found: (widths[found], shape.square and found == len(rows)))
    for number, (line, tokens) in enumerate(rows, 1):
        if len(tokens) != width:
            others = "the others have" if widths[width] == len(rows) - 1 > 1 else "another has"
            cells = f"{len(tokens)} cell{'s' * (len(tokens) != 1)}"
            raise FieldError(f"row {number} of {name} has {cells}, but {others} {width}", key, line)
    return rows


def spelled_rows(rows: Sequence[Row], spell: Callable[[str], str | None], expected: str, key: str) -> list[list[str]]:
    spelled: list[list[str]] = []
    for number, (line, tokens) in enumerate(rows, 1):
        spelled.append([])
        for column, token in enumerate(tokens, 1):
            if (usual := spell(token)) is None:
                place = f"r{number}c{column}" if key == "grid" else f"r{number}c{column} of {key!r}"
                cause = f"{place} holds {quoted(token)}, but a cell must be {expected}, or '.' if it is empty"
                raise FieldError(cause, key, line)
            spelled[-1].append(usual)
    return spelled


def text_of(rows: Iterable[Iterable[str]]) -> str:
    return "".join(" ".join(row) + "\n" for row in rows)


def _split(lines: Sequence[Any], shape: GridShape, key: str) -> list[Row]:
    rows = [Row(index, tokens) for index, line in enumerate(lines) if (tokens := _tokens(line, index, key))]
    if all(isinstance(line, str) for line in lines):
        # Spaces may be left out, or used only to group the cells, if every cell is one character.
        run_together = all(len(row.tokens) == 1 for row in rows)
        is_grouped = shape.holds_digits and len(rows) <= 9 and any(len(t) > 2 for row in rows for t in row.tokens)
        if run_together and "balls" in shape.holds:
            rows = [Row(index, _BALL_OR_CHARACTER.findall(tokens[0])) for index, tokens in rows]
        elif run_together or is_grouped:
            rows = [Row(index, list("".join(tokens))) for index, tokens in rows]
    if (shape.square or shape.holds_digits) and len(rows) == 1:
        index, tokens = rows[0]
        for side in range(shape.least, shape.most + 1):
            if len(tokens) == side * side:
                return [Row(index, row) for row in rows_of(tokens, side)]
    return rows


def _tokens(line: Any, index: int, key: str) -> list[str]:
    if isinstance(line, str):
        return line.split()
    if not isinstance(line, list) or any(isinstance(cell, list | dict) for cell in line):
        raise FieldError(f"row {index + 1} of the {key} must be text or a list of cells", key, index)
    return [BLANK if cell in (None, "") else str(cell) for cell in line]
