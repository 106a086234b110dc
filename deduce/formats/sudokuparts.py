"""The parts of a sudoku that several programs' readers share: cells, regions, cages and pencil marks."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from deduce.board.grid import rows_of
from deduce.engine.english import letters
from deduce.engine.puzzle import PuzzleError
from deduce.formats.unread import Unread
from deduce.mechanics.houses.mechanic import usual_boxes
from deduce.rulebook.catalogue import ruleset
from deduce.rulebook.cells import BLANK
from deduce.rulebook.fields import check_size


class Cage(NamedTuple):
    cells: Sequence[str]
    label: str


class SudokuCell(NamedTuple):
    given: str = BLANK
    entry: str = BLANK
    candidates: str = BLANK


def check_side(side: int) -> None:
    check_size(side, side, ruleset("sudoku").grid)


def sudoku_of(cells: Sequence[SudokuCell], side: int) -> dict[str, Any]:
    return {
        "genre": "sudoku",
        "grid": rows_of([cell.given for cell in cells], side),
        "entries": rows_if_any([cell.entry for cell in cells], side),
        "candidates": rows_if_any([cell.candidates for cell in cells], side),
    }


def rows_if_any(tokens: Sequence[str], side: int) -> list[list[str]] | None:
    """None if every cell is blank."""
    return None if {*tokens} == {BLANK} else rows_of(tokens, side)


def region_rows(labels: Sequence[object], side: int) -> dict[str, Any]:
    """The `regions` key, unless they are the usual boxes."""
    if None in labels:
        row, column = divmod(labels.index(None), side)
        raise PuzzleError(f"r{row + 1}c{column + 1} is in no region, but every cell must be in one")
    order = [*dict.fromkeys(labels)]
    if (indexes := [*map(order.index, labels)]) == usual_boxes(side):
        return {}
    return {"regions": rows_of([letters(index).upper() for index in indexes], side)}


def given_digit(value: object) -> str:
    if value in (0, "0"):
        raise PuzzleError("this grid has a 0, but a sudoku's digits start from 1")
    return str(value or BLANK)


def candidates_token(marks: Sequence[object] | None, side: int, unread: Unread) -> str:
    """One cell of the `candidates` grid."""
    digits = [*map(str, marks or ())]
    if not {*digits} <= {str(digit) for digit in range(1, side + 1)}:
        unread.add("pencil marks that are not digits of the grid")
        return BLANK
    joint = "," if side > 9 else ""
    return joint.join(digits) or BLANK


def add_cages(puzzle: dict[str, Any], cages: Sequence[Cage], unread: Unread) -> None:
    """Our cages can't overlap. One with no sum only bars repeats, so it can be an extra region instead."""
    distinct = {(frozenset(cage.cells), cage.label): cage for cage in cages}.values()
    cages_at = Counter(cell for cage in distinct for cell in cage.cells)
    for cage in distinct:
        has_sum = bool(re.fullmatch(r"[0-9]+", cage.label))
        if cage.label and not has_sum:
            unread.add("cage labels that are not numbers")
        if has_sum:
            puzzle.setdefault("cages", []).append({"cells": [*cage.cells], "sum": cage.label})
        elif any(cages_at[cell] > 1 for cell in cage.cells):
            puzzle.setdefault("extra-regions", []).append([*cage.cells])
        else:
            puzzle.setdefault("cages", []).append({"cells": [*cage.cells]})


def label_of(value: object) -> str:
    return "" if value is None else str(value).strip()
