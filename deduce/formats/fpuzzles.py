"""Reads f-puzzles' JSON. Everything in it is read, known to be harmless, reported as unread, or refused by name."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from deduce.board.grid import Grid
from deduce.engine.puzzle import PuzzleError, quoted
from deduce.formats.metadata import Metadata
from deduce.formats.packing import foreign
from deduce.formats.sudokuparts import (
    Cage,
    SudokuCell,
    add_cages,
    candidates_token,
    check_side,
    given_digit,
    label_of,
    region_rows,
    sudoku_of,
)
from deduce.formats.twins import Rules
from deduce.formats.unread import DRAWINGS, Unread
from deduce.mechanics.houses.mechanic import usual_boxes
from deduce.mechanics.variants.kinds import KINDS, Shape
from deduce.rulebook.cells import BLANK

DIAGONALS = {"diagonal-": "falling", "diagonal+": "rising"}
_TEXTS = {"title": "title", "author": "author", "ruleset": "rules"}
_DRAWING_KEYS = ("line", "cage", "circle", "rectangle", "text")
_RULE_KEYS = {kind.f_puzzles: key for key, kind in KINDS.items() if kind.f_puzzles}
_READ = ("size", "grid", "killercage", "metadata", *DIAGONALS, *_TEXTS, *_DRAWING_KEYS, *_RULE_KEYS)
_HARMLESS = (
    "id",
    "solution",
    "successMessage",
    # Settings of the editor and its solver.
    "activeConstraints",
    "disabledlogic",
    "highlightConflicts",
    "truecandidatesoptions",
    # Fog only hides clues for a while.
    "fogofwar",
    "foglight",
    "triggereffect",
)
_READ_IN_A_CELL = ("value", "given", "givenPencilMarks", "centerPencilMarks", "region")
_UNREAD_IN_A_CELL = {
    "c": DRAWINGS,
    "cArray": DRAWINGS,
    "highlight": DRAWINGS,
    "cornerPencilMarks": "corner pencil marks",
}
_READ_IN_A_CLUE = {
    Shape.CELLS: ("cell", "cells"),
    Shape.GROUP: ("cells",),
    Shape.DOT: ("cells",),
    Shape.LINE: ("lines",),
    Shape.ARROW: ("cells", "lines"),
    Shape.CLONE: ("cells", "cloneCells"),
    Shape.QUADRUPLE: ("cells", "values"),
    Shape.DIAGONAL: ("cell", "cells", "direction"),
    Shape.OUTSIDE: ("cell",),
}
_HARMLESS_IN_A_CLUE = ("outlineC", "fontC", "baseC", "width", "height")


def read_f_puzzles(data: Any) -> dict[str, Any]:
    with foreign("f-puzzles data"):
        side, unread = int(data["size"]), Unread()
        puzzle = _grid(data["grid"], side, unread)
        for key, value in data.items():
            if value and key not in _READ and key not in _HARMLESS:
                raise PuzzleError(f"this puzzle has the rule {quoted(key)}, which deduce does not know")
        metadata = Metadata(unread)
        for key, name in _TEXTS.items():
            metadata.add(name, data.get(key))
        metadata.add_all(data.get("metadata"))
        puzzle["diagonals"] = [ours for theirs, ours in DIAGONALS.items() if data.get(theirs)]
        for theirs, ours in _RULE_KEYS.items():
            if data.get(theirs):
                puzzle[ours] = _rule(ours, data[theirs], side, unread)
        add_cages(puzzle, [*_cages(data.get("killercage") or (), metadata, unread)], unread)
        _report_drawings(data, metadata, unread)
        return unread.finished(metadata.added_to(puzzle))


def _grid(rows: Any, side: int, unread: Unread) -> dict[str, Any]:
    check_side(side)
    written = [cell for row in rows for cell in row]
    if {len(rows), *map(len, rows)} != {side}:
        raise PuzzleError(f"this f-puzzles grid is not {side}x{side}, as its size says")
    cells = [_cell(cell, side, unread) for cell in written]
    allowed = {}
    for at, cell in enumerate(written):
        if (digits := cell.get("givenPencilMarks")) and [*map(str, digits)] != [cells[at].given]:
            allowed[Grid(side, side).name(at)] = digits
    labels = [cell.get("region", usual) for cell, usual in zip(written, usual_boxes(side), strict=True)]
    return {**sudoku_of(cells, side), **region_rows(labels, side), "allowed": allowed}


def _cell(cell: Mapping[str, Any], side: int, unread: Unread) -> SudokuCell:
    _check_cell(cell, unread)
    digit = cell.get("value")
    given = given_digit(digit) if cell.get("given") else BLANK
    # A digit covers the marks that were made before it.
    if not digit:
        return SudokuCell(candidates=candidates_token(cell.get("centerPencilMarks"), side, unread))
    return SudokuCell(given=given) if cell.get("given") else SudokuCell(entry=str(digit))


def _check_cell(cell: Mapping[str, Any], unread: Unread) -> None:
    for key, value in cell.items():
        if not value or key in _READ_IN_A_CELL:
            continue
        if key not in _UNREAD_IN_A_CELL:
            raise PuzzleError(f"a cell of this puzzle has {quoted(key)}, which deduce does not know")
        unread.add(_UNREAD_IN_A_CELL[key])


def _cages(items: Any, metadata: Metadata, unread: Unread) -> Iterator[Cage]:
    for item in items:
        _report_other_fields(item, "killercage", ("cells", "value"), unread)
        if item["cells"]:
            yield Cage([cell.lower() for cell in item["cells"]], label_of(item.get("value") or None))
        elif not metadata.take_cage(item):
            unread.add("a cage with no cells")


def _report_drawings(data: Mapping[str, Any], metadata: Metadata, unread: Unread) -> None:
    rules = Rules(data)
    for key in _DRAWING_KEYS:
        for drawing in data.get(key) or ():
            is_metadata = key == "cage" and metadata.take_cage(drawing)
            if not is_metadata and not rules.has_twin(drawing):
                unread.add(DRAWINGS)


def _report_other_fields(item: Mapping[str, Any], rule: str, read: tuple[str, ...], unread: Unread) -> None:
    for field, value in item.items():
        if value not in (None, "", []) and field not in read and field not in _HARMLESS_IN_A_CLUE:
            unread.add(f"the {quoted(field)} of a clue in {quoted(rule)}")


def _rule(key: str, value: Any, side: int, unread: Unread) -> Any:
    kind = KINDS[key]
    if kind.shape is Shape.FLAG:
        return value
    if kind.shape is Shape.NAMES:
        # "foglight" here only says that no cell starts lit.
        return [name for name in value if name != "foglight"] if isinstance(value, list) else value
    read = _READ_IN_A_CLUE[kind.shape]
    if kind.least is not None:
        read = (*read, "value")
    entries = []
    for item in value:
        _report_other_fields(item, kind.f_puzzles, read, unread)
        found = [*_entries(key, item, side)]
        if not found:
            unread.add(f"an unfinished clue in {quoted(kind.f_puzzles)}")
        entries += found
    return [entry for index, entry in enumerate(entries) if entry not in entries[:index]]


def _entries(key: str, item: Mapping[str, Any], side: int) -> Iterator[Any]:
    """A clue that lacks its number or its line gives none."""
    kind = KINDS[key]
    value = {} if item.get("value") in (None, "") or kind.least is None else {"value": item["value"]}
    if kind.needs_value and not value:
        return
    if kind.shape is Shape.CELLS:
        yield from item["cells"] if "cells" in item else [item["cell"]]
    elif kind.shape is Shape.LINE:
        yield from ({"cells": line, **value} for line in item["lines"] if len(line) > 1)
    elif kind.shape is Shape.ARROW:
        bulb = sorted(item["cells"], key=lambda name: [*map(int, re.findall(r"[0-9]+", name))])
        yield from ({"bulb": bulb, "cells": line[1:]} for line in item["lines"] if len(line) > 1)
    elif kind.shape is Shape.CLONE:
        yield {"cells": item["cells"], "copy": item["cloneCells"]}
    elif kind.shape is Shape.QUADRUPLE:
        yield from [{"cells": item["cells"], "digits": item["values"]}] if item["values"] else ()
    elif kind.shape is Shape.OUTSIDE:
        row, column = map(int, re.findall(r"[0-9]+", item["cell"]))
        ends = {
            (row, 0): f"left r{row}",
            (row, side + 1): f"right r{row}",
            (0, column): f"top c{column}",
            (side + 1, column): f"bottom c{column}",
        }
        yield {"at": ends.get((row, column), item["cell"]), **value}
    else:
        yield {"cells": item["cells"], **value}
