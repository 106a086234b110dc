"""Reads f-puzzles' JSON. A key that is neither a known rule nor known to be harmless is refused by name."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from deduce.core.puzzle import PuzzleError, quoted
from deduce.core.voice import letters
from deduce.formats.blank import Blank
from deduce.formats.packing import foreign
from deduce.mechanics.houses.mechanic import usual_boxes
from deduce.mechanics.variants.kinds import KINDS, Shape

DIAGONALS = {"diagonal-": "falling", "diagonal+": "rising"}
TEXTS = {"title": "title", "author": "author", "ruleset": "note"}
DRAWINGS = ("line", "cage", "circle", "rectangle", "text")
_HARMLESS = (
    "id",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
    "fogofwar",
    "foglight",
    "highlightConflicts",
)
_CELL_KEYS = (
    "value",
    "given",
    "givenPencilMarks",
    "centerPencilMarks",
    "cornerPencilMarks",
    "c",
    "cArray",
    "highlight",
    "region",
)
_KEYS = {kind.f_puzzles: key for key, kind in KINDS.items() if kind.f_puzzles}


def is_f_puzzles(data: Mapping[Any, Any]) -> bool:
    rows = data.get("grid")
    return (
        "size" in data
        and isinstance(rows, list)
        and any(isinstance(row, list) and any(isinstance(c, dict) for c in row) for row in rows)
    )


def region_rows(labels: Sequence[object], side: int) -> dict[str, Any]:
    """The `regions` key, unless they are the usual boxes."""
    if None in labels:
        row, column = divmod(labels.index(None), side)
        raise PuzzleError(f"r{row + 1}c{column + 1} is in no region, but every cell must be in one")
    order = [*dict.fromkeys(labels)]
    if (indexes := [*map(order.index, labels)]) == usual_boxes(side):
        return {}
    return {"regions": [[letters(i).upper() for i in indexes[at : at + side]] for at in range(0, len(labels), side)]}


def read_f_puzzles(data: Any) -> dict[str, Any]:
    with foreign("f-puzzles data"):
        side = int(data["size"])
        puzzle = _grid(data["grid"], side)
        puzzle |= {ours: data[theirs] for theirs, ours in TEXTS.items() if data.get(theirs)}
        puzzle["diagonals"] = [ours for theirs, ours in DIAGONALS.items() if data.get(theirs)]
        puzzle["cages"] = [
            {"cells": cage["cells"], "sum": cage.get("value") or None} for cage in data.get("killercage") or ()
        ]
        for theirs, value in data.items():
            if theirs in _KEYS and value:
                key = _KEYS[theirs]
                puzzle[key] = value if KINDS[key].shape in (Shape.FLAG, Shape.NAMES) else _unrepeated(key, value, side)
            elif value and theirs not in (*_HARMLESS, *DRAWINGS, *TEXTS, *DIAGONALS, "size", "grid", "killercage"):
                raise PuzzleError(f"this puzzle has the rule {quoted(theirs)}, which deduce does not know")
        drawn = [item for key in DRAWINGS for item in data.get(key) or () if not _is_idle(item)]
        shaded = any(cell.get("c") or cell.get("cArray") for row in data["grid"] for cell in row)
        puzzle["unread"] = "drawings" if drawn or shaded else "rules in words" if data.get("ruleset") else None
        return {key: value for key, value in puzzle.items() if value}


def _is_idle(drawing: Mapping[str, Any]) -> bool:
    """The twin of a typed rule, or a cage that only holds a note."""
    is_twin = any(key == "fromConstraint" or re.fullmatch(r"is\w+Constraint", key) for key in drawing)
    return is_twin or bool(re.match(r"\w+: ", str(drawing.get("value"))))


def _grid(rows: Any, side: int) -> dict[str, Any]:
    blank, cells = Blank("sudoku", side, side), [cell for row in rows for cell in row]
    if {len(rows), *map(len, rows)} != {side}:
        raise PuzzleError(f"this f-puzzles grid is not {side}x{side}, as its size says")
    if strange := next((key for cell in cells for key in cell if key not in _CELL_KEYS and cell[key]), None):
        raise PuzzleError(f"a cell of this puzzle has {quoted(strange)}, which deduce does not know")
    givens, entries = (
        [str(c.get("value") or ".") if bool(c.get("given")) == is_given else "." for c in cells]
        for is_given in (True, False)
    )
    limited = ((at, cell["givenPencilMarks"]) for at, cell in enumerate(cells) if cell.get("givenPencilMarks"))
    return {
        **blank.filled(givens),
        **region_rows([cell.get("region", usual) for cell, usual in zip(cells, usual_boxes(side), strict=True)], side),
        "entries": blank.filled(entries)["grid"] if {*entries} != {"."} else None,
        "allowed": {f"r{at // side + 1}c{at % side + 1}": ds for at, ds in limited if [*map(str, ds)] != [givens[at]]},
    }


def _unrepeated(key: str, items: Any, side: int) -> list[Any]:
    entries = [entry for item in items for entry in _entries(key, item, side)]
    return [entry for index, entry in enumerate(entries) if entry not in entries[:index]]


def _entries(key: str, item: Mapping[str, Any], side: int) -> Iterator[Any]:
    """A clue whose number was left empty says nothing."""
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
        ends = {(row, 0): f"left r{row}", (row, side + 1): f"right r{row}", (0, column): f"top c{column}"}
        yield {"at": (ends | {(side + 1, column): f"bottom c{column}"}).get((row, column), item["cell"]), **value}
    else:
        yield {"cells": item["cells"], **value}
