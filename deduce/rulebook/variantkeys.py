"""Reads variant sudoku's keys. An entry is its cells, as a list or one line of text; or a mapping with `cells`."""

import re
from collections.abc import Mapping
from functools import partial
from itertools import pairwise
from typing import Any

from deduce.board.grid import Grid
from deduce.engine.english import counted
from deduce.engine.puzzle import PuzzleError, quoted
from deduce.mechanics.variants.kinds import KINDS, Shape
from deduce.rulebook import values
from deduce.rulebook.places import each, listed, read_cell, read_cells, read_end

_MAY_REVISIT = ("palindromes", "renbans", "nabners", "whispers", "entropic-lines", "modular-lines")
_LONGEST_BULB = 3
# The steps between four such cells, in reading order. A few other shapes pass too; saved puzzles may have them.
_ROUND_A_CORNER = {(0, 1), (1, -1)}
_LARGEST = 999
_MOST_OF_A_KIND, _MOST_CELLS = 500, 256


def read_variant(value: Any, key: str, grid: Grid) -> Any:
    kind = KINDS[key]
    if kind.shape is Shape.FLAG:
        return values.truth(value, repr(key))
    if kind.shape is Shape.NAMES:
        names = kind.choices if str(value).lower() == "true" else listed(value, key)
        return sorted({values.choice(str(name).lower(), f"entry of {key!r},", kind.choices) for name in names})
    if kind.shape is Shape.CELLS:
        return read_cells(value, key, grid)
    if kind.shape is Shape.ALLOWED:
        allowed = {read_cell(name, grid): digits for name, digits in values.mapping(value, repr(key)).items()}
        return {grid.name(cell): sorted({*_digits(allowed[cell], grid)}) for cell in sorted(allowed)}
    if len(entries := values.entries(value, repr(key))) > _MOST_OF_A_KIND:
        raise PuzzleError(f"{key!r} has {len(entries):,} entries, but the limit is {_MOST_OF_A_KIND}")
    return [*each(entries, key, partial(_entry, key, grid))]


def _digits(given: Any, grid: Grid) -> list[int]:
    found = given if isinstance(given, list) else re.findall(r"[^\s,]+" if grid.columns > 9 else r"[^\s,]", str(given))
    if not found:
        raise PuzzleError("a list of digits is empty")
    return sorted(values.whole(digit, "a digit", 1, grid.columns) for digit in found)


def _walk(given: Any, grid: Grid) -> list[str]:
    names = re.findall(r"[^\s,|-]+", given) if isinstance(given, str) else values.entries(given, "a list of cells")
    if len(names) > _MOST_CELLS:
        raise PuzzleError(f"an entry has {len(names):,} cells, but the limit is {_MOST_CELLS}")
    if not names:
        raise PuzzleError("an entry needs its 'cells'")
    return [grid.name(read_cell(name, grid)) for name in names]


def _entry(key: str, grid: Grid, given: Any) -> dict[str, Any]:
    kind = KINDS[key]
    own = {Shape.ARROW: ["bulb"], Shape.CLONE: ["copy"], Shape.QUADRUPLE: ["digits"]}.get(kind.shape, [])
    keys = ["at" if kind.shape is Shape.OUTSIDE else "cells", *own]
    if kind.least is not None:
        keys.append("value")
    is_bare = not isinstance(given, Mapping) and kind.shape is not Shape.OUTSIDE
    fields = {"cells": given} if is_bare else values.mapping(given, f"an entry of {key!r}", keys)
    entry: dict[str, Any] = {}
    if kind.shape is Shape.OUTSIDE:
        entry["at"] = read_end(fields.get("at"), grid, "an end of a line")[2]
    else:
        entry["cells"] = _walk(fields.get("cells"), grid)
    if kind.shape is Shape.ARROW:
        entry["bulb"] = _walk(fields["bulb"], grid) if "bulb" in fields else [entry["cells"].pop(0)]
    elif kind.shape is Shape.CLONE:
        entry["copy"] = _walk(fields.get("copy"), grid)
    elif kind.shape is Shape.QUADRUPLE:
        entry["digits"] = _digits(fields.get("digits", []), grid)
    if kind.least is not None and (kind.needs_value or fields.get("value") is not None):
        value = {"x": 10, "v": 5}.get(str(fields.get("value")).lower(), fields.get("value"))
        most = _LARGEST if kind.shape in (Shape.OUTSIDE, Shape.DIAGONAL) else 2 * grid.columns + 2
        entry["value"] = values.whole(value, f"the value of an entry of {key!r}", kind.least, most)
    if kind.shape in (Shape.DOT, Shape.GROUP, Shape.QUADRUPLE):
        entry["cells"].sort(key=grid.cell)
    if kind.shape is not Shape.OUTSIDE and (fault := _fault(key, entry, grid)):
        raise PuzzleError(f"in {key!r}, the entry at {entry.get('bulb', entry['cells'])[0]} {fault}")
    return entry


def _fault(key: str, entry: Mapping[str, Any], grid: Grid) -> str | None:
    shape, names = KINDS[key].shape, [*entry["cells"], *entry.get("bulb", ())]
    cells = [*map(grid.cell, entry["cells"])]
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(map(grid.locate, cells))]
    inner = names[1:] if key == "region-sums" and names[0] == names[-1] else names  # it may close into a loop
    if (0, 0) in steps or (key not in _MAY_REVISIT and len({*inner}) < len(inner)):
        return "has a cell twice"
    if shape is Shape.LINE and len({*cells}) < (3 if key == "double-arrows" else 2):
        return f"is too short, with {counted(len({*cells}), 'cell')}"
    if shape is Shape.DOT and (len(cells) != 2 or cells[1] not in grid.neighbours(cells[0])):
        return "must be two cells side by side"
    if key == "xv" and entry["value"] not in (5, 10):
        return f"has the value {quoted(entry['value'])}, but it must be X or V"
    if shape is Shape.ARROW and not (cells and len(entry["bulb"]) <= _LONGEST_BULB):
        return f"needs a bulb of at most {_LONGEST_BULB} cells, and at least one cell more"
    if shape is Shape.CLONE and len(entry["copy"]) != len(cells):
        return "has a copy of another size"
    if shape is Shape.GROUP and len(cells) > grid.columns:
        return "has too many cells for different digits"
    if shape is Shape.QUADRUPLE and (len(cells) != 4 or {*steps} != _ROUND_A_CORNER or len(entry["digits"]) > 4):
        return "must be the four cells round a corner, with at most four digits"
    if shape is Shape.DIAGONAL and (len({*steps}) > 1 or any(abs(move) != 1 for step in steps for move in step)):
        return "must run along one diagonal"
    return None
