"""Writes f-puzzles' JSON. Every rule is also drawn and put in words, so that a player of SudokuPad sees it."""

from collections.abc import Mapping
from typing import Any

from deduce.formats.fpuzzles import DIAGONALS
from deduce.formats.rulewords import rules_text
from deduce.formats.twins import twins
from deduce.mechanics.houses.mechanic import usual_boxes
from deduce.mechanics.variants.kinds import KINDS, Shape
from deduce.mechanics.variants.read_outside import slant
from deduce.rulebook.game import Game

HOLDS = ("regions", "cages", "entries", "candidates", *KINDS)


def f_puzzles(game: Game) -> dict[str, Any]:
    fields, grid, side = game.board.fields, game.board.grid, game.board.grid.rows
    cells: list[dict[str, Any]] = [{} for _ in grid.cells]
    for key, extra in (("grid", {"given": True}), ("entries", {})):
        for cell, digit in enumerate(fields.get(key, "").split()):
            cells[cell] |= {"value": int(digit), **extra} if digit != "." else {}
    for cell, marks in enumerate(fields.get("candidates", "").split()):
        if marks != ".":
            digits = marks.split(",") if side > 9 else marks
            cells[cell]["centerPencilMarks"] = [*map(int, digits)]
    labels = fields.get("regions", "").split()
    for cell, (label, usual) in enumerate(zip(labels, usual_boxes(side), strict=False)):
        cells[cell] |= {"region": index} if (index := [*dict.fromkeys(labels)].index(label)) != usual else {}
    for name, digits in fields.get("allowed", {}).items():
        cells[grid.cell(name)]["givenPencilMarks"] = digits
    data: dict[str, Any] = {"size": side, "title": fields.get("title"), "author": fields.get("author")}
    data["ruleset"] = rules_text(fields)
    data["grid"] = [cells[start : start + side] for start in grid.cells[::side]]
    data |= {theirs: True for theirs, ours in DIAGONALS.items() if ours in fields.get("diagonals", ())}
    data["killercage"] = [
        _item(None, {"cells": c["cells"], "value": c.get("sum")}, side) for c in fields.get("cages", ())
    ]
    for key, kind in KINDS.items():
        if kind.f_puzzles and key in fields:
            is_plain = kind.shape in (Shape.FLAG, Shape.NAMES)
            data[kind.f_puzzles] = fields[key] if is_plain else [_item(key, entry, side) for entry in fields[key]]
    data |= twins(data)
    return {key: value for key, value in data.items() if value}


def _item(key: str | None, entry: Any, side: int) -> Mapping[str, Any]:
    shape = KINDS[key].shape if key else Shape.GROUP
    if shape is Shape.CELLS:
        return {"cells": [entry.upper()]} if key and key.endswith("indexers") else {"cell": entry.upper()}
    cells, bulb, copy = ([name.upper() for name in entry.get(part, ())] for part in ("cells", "bulb", "copy"))
    value = entry.get("value")
    item: dict[str, Any] = {} if value is None else {"value": "VX"[value == 10] if key == "xv" else str(value)}
    if shape is Shape.LINE:
        return item | {"lines": [cells]}
    if shape is Shape.ARROW:
        start = min(bulb, key=lambda name: sum(abs(a - b) for a, b in zip(_place(name), _place(cells[0]), strict=True)))
        return {"cells": bulb, "lines": [[start, *cells]]}
    if shape is Shape.OUTSIDE:
        end, line = entry["at"].upper().split()
        beyond = 0 if end in ("LEFT", "TOP") else side + 1
        return item | {"cell": f"{line}C{beyond}" if line[0] == "R" else f"R{beyond}{line}"}
    if shape is Shape.DIAGONAL:
        (row, column), (down, right) = _place(cells[0]), slant(side, entry["cells"])
        item |= {"cell": f"R{row - down}C{column - right}", "direction": "UD"[down > 0] + "LR"[right > 0]}
    return (
        item
        | {"cells": cells}
        | ({"cloneCells": copy} if copy else {})
        | ({"values": entry["digits"]} if "digits" in entry else {})
    )


def _place(name: str) -> list[int]:
    return [*map(int, name[1:].split("C"))]
