"""Tools for the keys that list their clues: cages, lines, dots, centres and the like."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from deduce.board.grid import Grid, point_name
from deduce.rulebook.palette.sketch import Sketch
from deduce.rulebook.palette.tokens import typed_numbers
from deduce.rulebook.palette.tool import End, Point, Tool, Use, Where


def _words(entry: Any) -> list[str]:
    """Among them are the names of its cells."""
    if isinstance(entry, Mapping | list):
        return [word for part in (entry.values() if isinstance(entry, Mapping) else entry) for word in _words(part)]
    return str(entry).split()


def names_at(grid: Grid, point: Point) -> list[str]:
    return [grid.name(cell) for cell in grid.touching(point)]


def _digits(text: str, grid: Grid) -> list[int | str]:
    """With digits past 9, commas part them."""
    return typed_numbers(text if grid.longer_side > 9 else ",".join(text.replace(",", "")))


@dataclass(frozen=True, kw_only=True)
class NameTool(Tool):
    """Its key lists the names of places, and a tap adds one or takes it away."""

    def place(self, sketch: Sketch, use: Use) -> Sketch:
        old, names = sketch.value(self.key, []), [self._name(sketch.grid, point) for point in use.points]
        rest = [name for name in old if name not in names]
        return sketch.with_value(self.key, rest if names[0] in old else [*rest, *dict.fromkeys(names)])

    def erase(self, sketch: Sketch, point: Point) -> Sketch:
        erased = self._name(sketch.grid, point)
        return sketch.with_value(self.key, [name for name in sketch.value(self.key, []) if name != erased])

    def _name(self, grid: Grid, point: Point) -> str:
        if self.where is Where.OUTSIDE:
            return str(End.at(point, grid))
        return "|".join(names_at(grid, point)) if self.where is Where.BORDERS else point_name(point)


@dataclass(frozen=True, kw_only=True)
class ByCellTool(Tool):
    """Its key gives some cells a word, or the digits that are typed."""

    word: str = ""

    def place(self, sketch: Sketch, use: Use) -> Sketch:
        old, name = sketch.value(self.key, {}), point_name(use.points[0])
        if old.get(name) == self.word:
            return self.erase(sketch, use.points[0])
        return sketch.with_value(self.key, {**old, name: self.word or _digits(use.text, sketch.grid)})

    def erase(self, sketch: Sketch, point: Point) -> Sketch:
        old = sketch.value(self.key, {})
        return sketch.with_value(self.key, {name: old[name] for name in old if name != point_name(point)})


@dataclass(frozen=True, kw_only=True)
class MarkTool(Tool):
    """Its key lists mappings, at most one for each border, corner or end of a line."""

    # The field that holds what is typed, or else its own `value`.
    field: str = "value"
    value: int | None = None

    def place(self, sketch: Sketch, use: Use) -> Sketch:
        entry = self._site(sketch.grid, use.points[0])
        if use.text:
            entry[self.field] = _digits(use.text, sketch.grid) if self.field == "digits" else typed_numbers(use.text)[0]
        elif self.value:
            entry[self.field] = self.value
        rest = self.erase(sketch, use.points[0])
        if entry in sketch.value(self.key, []) and not use.text:
            return rest
        return rest.with_value(self.key, [*rest.value(self.key, []), entry])

    def erase(self, sketch: Sketch, point: Point) -> Sketch:
        site = {*_words(self._site(sketch.grid, point))}
        return sketch.with_value(self.key, [old for old in sketch.value(self.key, []) if not site <= {*_words(old)}])

    def _site(self, grid: Grid, point: Point) -> dict[str, Any]:
        return {"at": str(End.at(point, grid))} if self.where is Where.OUTSIDE else {"cells": names_at(grid, point)}


@dataclass(frozen=True, kw_only=True)
class DraggedTool(Tool):
    """Its key lists cages or lines. Drawing one again takes it away."""

    # Makes an entry of the names of its cells.
    entry: Callable[[list[str]], Any]
    # The field that holds a number that is typed.
    field: str = "value"
    # Where its key holds several lists, the name of its own.
    name: str = ""
    # Whether a new one takes the place of any that it meets, and may be a single cell.
    is_cage: bool = False

    def place(self, sketch: Sketch, use: Use) -> Sketch:
        names, old = [*map(point_name, use.points)], self._entries(sketch)
        if use.text:
            return self._numbered(sketch, names[0], typed_numbers(use.text)[0])
        if len(names) == 1:
            return sketch
        entry = self.entry([*dict.fromkeys(names)] if self.is_cage else names)
        rest = [each for each in old if each != entry and not (self.is_cage and {*names} & {*_words(each)})]
        return self._with(sketch, rest if entry in old else [*rest, entry])

    def _numbered(self, sketch: Sketch, name: str, number: int | str) -> Sketch:
        entries = self._entries(sketch)
        met = [entry for entry in entries if isinstance(entry, Mapping) and name in _words(entry)]
        if not met and not self.is_cage:
            return sketch
        old = met[-1] if met else self.entry([name])
        return self._with(sketch, [*(entry for entry in entries if entry != old), {**old, self.field: number}])

    def erase(self, sketch: Sketch, point: Point) -> Sketch:
        """Of several through the cell, the last that was drawn."""
        entries = self._entries(sketch)
        met = [entry for entry in entries if point_name(point) in _words(entry)]
        return self._with(sketch, [entry for entry in entries if entry not in met[-1:]])

    def _entries(self, sketch: Sketch) -> list[Any]:
        found = (sketch.value(self.key, {}).get(self.name) or []) if self.name else sketch.value(self.key, [])
        return found if isinstance(found, list) else [found]

    def _with(self, sketch: Sketch, entries: list[Any]) -> Sketch:
        if not self.name:
            return sketch.with_value(self.key, entries)
        lists = {**sketch.value(self.key, {}), self.name: entries}
        return sketch.with_value(self.key, {name: each for name, each in lists.items() if each})


@dataclass(frozen=True, kw_only=True)
class SettingTool(Tool):
    """For the whole puzzle: a flag, a `name` in a list, or the number that has that `name`. No text unsets it."""

    name: str = ""
    where: Where = Where.NOWHERE

    def place(self, sketch: Sketch, use: Use) -> Sketch:
        if self.takes_number:
            others = {name: value for name, value in sketch.value(self.key, {}).items() if name != self.name}
            return sketch.with_value(self.key, others | ({self.name: typed_numbers(use.text)[0]} if use.text else {}))
        if self.name:
            names = [name for name in sketch.value(self.key, []) if name != self.name]
            return sketch.with_value(self.key, [*names, self.name] if use.text else names)
        return sketch.with_value(self.key, bool(use.text))

    def erase(self, sketch: Sketch, point: Point) -> Sketch:
        return self.place(sketch, Use())

    def state(self, sketch: Sketch) -> str:
        given = sketch.fields.get(self.key)
        if self.takes_number:
            return str(given.get(self.name, "")) if isinstance(given, Mapping) else ""
        return "on" if any(word.lower() in (self.name, "true") for word in _words(given)) else ""
