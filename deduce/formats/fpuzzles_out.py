"""Writes f-puzzles' JSON. Every rule is also drawn and put in words, so that a player of SudokuPad sees it."""

from collections.abc import Iterable, Mapping
from typing import Any

from deduce.board.grid import Grid, cells_by_label, rows_of
from deduce.formats.fpuzzles import DIAGONALS
from deduce.formats.rulewords import rules_text
from deduce.formats.twins import twins
from deduce.mechanics.houses.mechanic import usual_boxes
from deduce.mechanics.variants.kinds import KINDS, Shape
from deduce.mechanics.variants.read_outside import slant
from deduce.rulebook.cells import BLANK
from deduce.rulebook.game import Game

HOLDS = ("regions", "cages", "entries", "candidates", *KINDS)
_ROMAN = {5: "V", 10: "X"}


def f_puzzles(game: Game) -> dict[str, Any]:
    fields, side = game.board.fields, game.board.grid.rows
    data: dict[str, Any] = {"size": side, "title": fields.get("title"), "author": fields.get("author")}
    data["ruleset"] = rules_text(fields)
    data["grid"] = rows_of(_cells(fields, game.board.grid), side)
    data |= {theirs: True for theirs, ours in DIAGONALS.items() if ours in fields.get("diagonals", ())}
    data["killercage"] = [
        _value(cage.get("sum")) | {"cells": _upper(cage["cells"])} for cage in fields.get("cages", ())
    ]
    for key, kind in KINDS.items():
        if kind.f_puzzles and key in fields:
            is_plain = kind.shape in (Shape.FLAG, Shape.NAMES)
            data[kind.f_puzzles] = fields[key] if is_plain else [_item(key, entry, side) for entry in fields[key]]
    data |= twins(data)
    return {key: value for key, value in data.items() if value}


def _cells(fields: Mapping[str, Any], grid: Grid) -> list[dict[str, Any]]:
    def tokens(key: str) -> dict[int, str]:
        return {cell: token for cell, token in enumerate(fields.get(key, "").split()) if token != BLANK}

    cells: list[dict[str, Any]] = [{} for _ in grid.cells]
    for cell, digit in tokens("grid").items():
        cells[cell] |= {"value": int(digit), "given": True}
    for cell, digit in tokens("entries").items():
        cells[cell]["value"] = int(digit)
    for cell, marks in tokens("candidates").items():
        cells[cell]["centerPencilMarks"] = [*map(int, marks.split(",") if grid.rows > 9 else marks)]
    boxes = usual_boxes(grid.rows)
    for index, region in enumerate(cells_by_label(fields.get("regions", "").split()).values()):
        for cell in region:
            if index != boxes[cell]:
                cells[cell]["region"] = index
    for name, digits in fields.get("allowed", {}).items():
        cells[grid.cell(name)]["givenPencilMarks"] = digits
    return cells


def _upper(names: Iterable[str]) -> list[str]:
    return [name.upper() for name in names]


def _value(value: object) -> dict[str, Any]:
    return {} if value is None else {"value": str(value)}


def _item(key: str, entry: Any, side: int) -> Mapping[str, Any]:
    shape = KINDS[key].shape
    if shape is Shape.CELLS:
        return {"cells": [entry.upper()]} if key.endswith("indexers") else {"cell": entry.upper()}
    cells = _upper(entry.get("cells", ()))
    item = _value(_ROMAN[entry["value"]] if key == "xv" else entry.get("value"))
    if shape is Shape.LINE:
        return item | {"lines": [cells]}
    if shape is Shape.ARROW:
        bulb = _upper(entry["bulb"])
        start = min(bulb, key=lambda name: sum(abs(a - b) for a, b in zip(_place(name), _place(cells[0]), strict=True)))
        return {"cells": bulb, "lines": [[start, *cells]]}
    if shape is Shape.OUTSIDE:
        end, line = entry["at"].upper().split()
        beyond = 0 if end in ("LEFT", "TOP") else side + 1
        return item | {"cell": f"{line}C{beyond}" if line[0] == "R" else f"R{beyond}{line}"}
    if shape is Shape.DIAGONAL:
        (row, column), (down, right) = _place(cells[0]), slant(entry["cells"])
        item["cell"] = f"R{row - down}C{column - right}"
        item["direction"] = ("D" if down > 0 else "U") + ("R" if right > 0 else "L")
    item["cells"] = cells
    if shape is Shape.CLONE:
        item["cloneCells"] = _upper(entry["copy"])
    if shape is Shape.QUADRUPLE:
        item["values"] = entry["digits"]
    return item


def _place(name: str) -> list[int]:
    return [*map(int, name[1:].split("C"))]
