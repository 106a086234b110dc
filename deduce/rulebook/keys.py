"""Reads a puzzle's keys besides its grid, such as `cages`, and gives each in its one usual form."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from deduce.board.grid import DIRECTION_NAMES, Grid, point_name, rows_of
from deduce.board.tokens import ARROWS
from deduce.engine.english import counted
from deduce.engine.puzzle import FieldError, PuzzleError, quoted
from deduce.mechanics.variants.kinds import KINDS
from deduce.rulebook import values
from deduce.rulebook.centres import read_centres
from deduce.rulebook.places import each, listed, read_cell, read_cells, read_end
from deduce.rulebook.rows import text_of
from deduce.rulebook.values import under
from deduce.rulebook.variantkeys import read_variant

_ARROW_NAMES = dict(zip(ARROWS + "↑→↓←urdl", DIRECTION_NAMES * 3, strict=True))


def _borders(value: Any, key: str, grid: Grid) -> list[str]:
    def read(name: Any) -> list[int]:
        if len(ends := str(name).split("|")) != 2:
            raise PuzzleError(f"{quoted(name)} is not a border; write r1c1|r1c2 for the one between those cells")
        one, other = sorted(read_cell(end, grid) for end in ends)
        if other not in grid.neighbours(one):
            raise PuzzleError(f"{grid.name(one)} and {grid.name(other)} are not side by side")
        return [one, other]

    return ["|".join(map(grid.name, pair)) for pair in sorted(each(value, key, read))]


def _regions(value: Any, key: str, grid: Grid) -> str:
    lines = value.split("\n") if isinstance(value, str) else values.entries(value, "'regions'")
    rows: list[list[str]] = []
    for index, line in enumerate(lines):
        labels = [*map(str, line)] if isinstance(line, list) else str(line).split()
        labels = [*labels[0]] if len(labels) == 1 else labels
        if labels and (len(labels) != grid.columns or any(len(label.split()) != 1 for label in labels)):
            cause = f"row {len(rows) + 1} of the regions has {len(labels)} labels, but the grid is {grid.columns} wide"
            raise FieldError(cause, key, index)
        if labels:
            rows.append(labels)
    if len(rows) != grid.rows:
        raise PuzzleError(f"the regions have {counted(len(rows), 'row')}, but the grid has {grid.rows}")
    return text_of(rows)


def _cages(value: Any, key: str, grid: Grid) -> list[dict[str, Any]]:
    caged: set[str] = set()

    def read(entry: Any) -> dict[str, Any]:
        cage = values.mapping(entry, "a cage", ("sum", "cells"))
        with under(key):
            cells = read_cells(cage.get("cells"), "cells", grid)
        if not cells:
            raise PuzzleError("a cage needs its 'cells'")
        if len(cells) > grid.longer_side:
            raise PuzzleError(f"the cage at {cells[0]} has {len(cells)} cells, too many for different digits")
        if shared := caged.intersection(cells):
            raise PuzzleError(f"{min(shared)} is in two cages")
        caged.update(cells)
        total = {} if cage.get("sum") is None else {"sum": values.whole(cage["sum"], "a cage's sum", 1, 999)}
        return total | {"cells": cells}

    return sorted(each(values.entries(value, "'cages'"), key, read), key=lambda cage: read_cell(cage["cells"][0], grid))


def _signposts(value: Any, key: str, grid: Grid) -> list[str]:
    names = value.split(",") if isinstance(value, str) else value
    return [end for *_, end in sorted(each(names, key, lambda name: read_end(name, grid, "a signpost")))]


def _arrows(value: Any, key: str, grid: Grid) -> dict[str, str]:
    arrows = {}
    for name, way in values.mapping(value, "'arrows', such as {r1c2: left},").items():
        if (cell := read_cell(name, grid)) in arrows:
            raise PuzzleError(f"{grid.name(cell)} has two arrows")
        way = str(way).strip().lower()
        arrows[cell] = values.choice(_ARROW_NAMES.get(way, way), "direction", DIRECTION_NAMES)
    return {grid.name(cell): arrows[cell] for cell in sorted(arrows)}


def _marks(value: Any, key: str, grid: Grid) -> str:
    """A player's digits, or the candidates of each cell. With digits past 9, commas part a cell's candidates."""
    lines = value.split("\n") if isinstance(value, str) else values.entries(value, repr(key))
    cells = [str(cell) for line in lines for cell in (line if isinstance(line, list) else str(line).split())]
    if len(cells) != len(grid.cells):
        raise PuzzleError(f"{key!r} has {len(cells)} cells, but the grid has {len(grid.cells)}")
    allowed, spelled = {str(digit) for digit in range(1, grid.longer_side + 1)}, []
    joint = "," if grid.longer_side > 9 else ""
    for cell, marks in enumerate(cells):
        digits = marks.split(",") if joint else [*marks]
        is_sound = allowed.issuperset(digits) and (key != "entries" or len(digits) <= 1)
        if not is_sound and marks not in (".", "None", "0"):
            raise PuzzleError(f"in {key!r}, {grid.name(cell)} holds {quoted(marks)}, which it can't")
        spelled.append(joint.join(sorted({*digits} & allowed, key=int)) or ".")
    return text_of(rows_of(spelled, grid.columns))


def _facts(value: Any, key: str, grid: Grid) -> str:
    """Only the puzzle's game can tell whether they make sense."""
    marks = value.split() if isinstance(value, str) else values.entries(value, repr(key))
    return " ".join(dict.fromkeys(map(str, marks)))


def _code(value: Any, key: str, grid: Grid) -> dict[str, list[int]]:
    code, sides = values.mapping(value, "'code'", ("rows", "columns")), {"rows": grid.rows, "columns": grid.columns}
    return {
        lines: [values.whole(line, f"one of the code's {lines}", 1, most) for line in listed(code[lines], lines)]
        for lines, most in sides.items()
        if lines in code
    }


def _centres(value: Any, key: str, grid: Grid) -> list[str]:
    return [point_name(point) for point in read_centres(value, grid)]


def _as_written(value: Any, key: str, grid: Grid) -> Any:
    """For a plug-in, whose numbers must not depend on whether the file was YAML or JSON."""
    if isinstance(value, Mapping):
        return {str(name): _as_written(entry, key, grid) for name, entry in value.items()}
    if isinstance(value, list | tuple):
        return [_as_written(entry, key, grid) for entry in value]
    return int(value) if isinstance(value, str) and re.fullmatch(r"0|-?[1-9][0-9]{0,8}", value) else value


READERS: dict[str, Callable[[Any, str, Grid], Any]] = {
    "centres": _centres,
    "regions": _regions,
    "cages": _cages,
    "walls": _borders,
    "belts": _borders,
    "circles": read_cells,
    "signposts": _signposts,
    "arrows": _arrows,
    "code": _code,
    "progress": _facts,
    "entries": _marks,
    "candidates": _marks,
}


def read_key(key: str, value: Any, grid: Grid, has_variants: bool) -> Any:
    with under(key):
        return READERS.get(key, read_variant if has_variants and key in KINDS else _as_written)(value, key, grid)
