"""SudokuPad draws only f-puzzles' older rules, so editors add a drawing, its twin, for each newer one.

A twin's `fromConstraint` is the name of its rule. The editors go by it to remove the twin when they load a puzzle.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from deduce.mechanics.variants.kinds import KINDS

Drawing = dict[str, Any]

_BLACK, _WHITE = "#000000", "#FFFFFF"


class LineLook(NamedTuple):
    name: str
    colour: str
    # How the rules in words describe it.
    words: str


class _CageLook(NamedTuple):
    name: str
    colour: str


class _OutsideLook(NamedTuple):
    name: str
    frame: str


class _Twin(NamedTuple):
    # The f-puzzles key of its kind of drawing.
    layer: str
    drawing: Drawing


LINE_LOOKS = {
    "renbans": LineLook("Renban", "#F067F0", "pink"),
    "whispers": LineLook("German Whispers", "#67F067", "green"),
    "region-sums": LineLook("Region Sum Line", "#2ECBFF", "bright blue"),
    "entropic-lines": LineLook("Entropic Line", "#FFCCAA", "peach"),
    "modular-lines": LineLook("Modular Line", "#33BBAA", "teal"),
    "nabners": LineLook("Nabner", "#C9C883", "khaki"),
    "zippers": LineLook("Zipper Line", "#C9A0FF", "lilac"),
    "lockouts": LineLook("Lockout", "#AABEEF", "pale blue, between diamonds"),
    "double-arrows": LineLook("Double Arrow", "#F0A0A0", "red, between circles"),
    "slow-thermometers": LineLook("Slow Thermometer", "#8FB4F0", "blue, with a bulb"),
}
_CAGE_LOOKS = {
    "row-indexers": _CageLook("Row Indexer", "#7CC77C"),
    "column-indexers": _CageLook("Column Indexer", "#C77C7C"),
    "box-indexers": _CageLook("Box Indexer", "#7C7CC7"),
}
_OUTSIDE_LOOKS = {"x-sums": _OutsideLook("X Sum", "◯"), "skyscrapers": _OutsideLook("Skyscraper", "▯")}
_ALLOWED = "Given Pencil Marks"
# The f-puzzles keys of the rules that have twins.
_TWINNED = [KINDS[key].f_puzzles for key in (*LINE_LOOKS, *_CAGE_LOOKS, *_OUTSIDE_LOOKS)]


def twins(data: Mapping[str, Any]) -> dict[str, list[Drawing]]:
    """The drawings for the rules in f-puzzles data, under their keys."""
    layers: dict[str, list[Drawing]] = {}
    for twin in _every_twin(data):
        layers.setdefault(twin.layer, []).append(twin.drawing)
    return layers


def _every_twin(data: Mapping[str, Any]) -> Iterator[_Twin]:
    for key in LINE_LOOKS:
        for item in data.get(KINDS[key].f_puzzles, ()):
            yield from _line_twins(key, item)
    for key, cage in _CAGE_LOOKS.items():
        if cells := [cell for item in data.get(KINDS[key].f_puzzles, ()) for cell in item["cells"]]:
            yield _Twin("cage", {"cells": cells, "outlineC": cage.colour, "fontC": _BLACK, "fromConstraint": cage.name})
    for key, outside in _OUTSIDE_LOOKS.items():
        for item in data.get(KINDS[key].f_puzzles, ()):
            yield _text(outside.name, [item["cell"]], outside.frame, size=1.2)
            yield _text(outside.name, [item["cell"]], item["value"], size=0.7)
    for cell, digits in _allowed(data).items():
        joint = " " if data["size"] > 9 else ""
        small_print = joint.join(map(str, digits))
        yield _text(_ALLOWED, [cell], small_print, size=min(0.4, round(2.5 / len(small_print), 2)))


def _line_twins(key: str, item: Mapping[str, Any]) -> Iterator[_Twin]:
    look = LINE_LOOKS[key]
    yield _Twin("line", {"lines": item["lines"], "outlineC": look.colour, "width": 0.3, "fromConstraint": look.name})
    for line in item["lines"]:
        first, last = line[0], line[-1]
        if key == "slow-thermometers":
            yield _Twin("circle", _end(look, first, fill=look.colour, size=0.8))
        elif key == "double-arrows":
            for cell in (first, last):
                yield _Twin("circle", _end(look, cell, fill=_WHITE, size=0.8))
        elif key == "lockouts":
            for cell in (first, last):
                yield _Twin("rectangle", {**_end(look, cell, fill=_WHITE, size=0.6), "angle": 45})
        if "value" in item:
            # Between the first two cells, where no digit will cover it.
            yield _text(look.name, line[:2], item["value"], size=0.4)


def _end(look: LineLook, cell: str, fill: str, size: float) -> Drawing:
    return {
        "cells": [cell],
        "baseC": fill,
        "outlineC": look.colour,
        "fontC": _BLACK,
        "width": size,
        "height": size,
        "fromConstraint": look.name,
    }


def _text(name: str, cells: list[str], text: str, size: float) -> _Twin:
    return _Twin("text", {"cells": cells, "value": text, "fontC": _BLACK, "size": size, "fromConstraint": name})


def _allowed(data: Mapping[str, Any]) -> dict[str, list[int]]:
    return {
        f"R{row}C{column}": cell["givenPencilMarks"]
        for row, cells in enumerate(data["grid"], 1)
        for column, cell in enumerate(cells, 1)
        if cell.get("givenPencilMarks")
    }


class Rules:
    """Where the rules of f-puzzles data lie. A drawing that calls itself a twin is one only if its rule is there."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self._lines = {key: _lines_of(data.get(key) or ()) for key in _TWINNED}
        self._cells = {key: _cells_of(data.get(key) or ()) for key in _TWINNED}
        self._cells[_key_for(_ALLOWED)] = {*_allowed(data)}

    def has_twin(self, drawing: Mapping[str, Any]) -> bool:
        lines, cells = _lines_of([drawing]), _cells_of([drawing])
        return any(
            lines <= self._lines.get(key, set()) and cells <= self._cells.get(key, set())
            for key in _claimed_rules(drawing)
        )


def _claimed_rules(drawing: Mapping[str, Any]) -> list[str]:
    name = drawing.get("fromConstraint")
    if name and isinstance(name, str):
        return [_key_for(name)]
    # Older editors say that it is a twin, but not of what.
    if name or any(re.fullmatch(r"is\w+Constraint", key) and value for key, value in drawing.items()):
        return _TWINNED
    return []


def _key_for(name: str) -> str:
    key = name.lower().replace(" ", "")
    return "whispers" if key.endswith("whispers") else key


def _lines_of(items: Any) -> set[tuple[str, ...]]:
    """Each in both directions."""
    lines = [tuple(line) for item in items for line in item.get("lines") or ()]
    return {*lines, *(line[::-1] for line in lines)}


def _cells_of(items: Any) -> set[str]:
    cells = {cell for line in _lines_of(items) for cell in line}
    for item in items:
        cells.update(item.get("cells") or ())
        if "cell" in item:
            cells.add(item["cell"])
    return cells
