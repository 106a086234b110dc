"""Reads the question layer of a Penpa+ link. The answer layer and the answer check are never looked at."""

import json
import re
from collections.abc import Callable
from itertools import accumulate
from typing import Any

from deduce.board.grid import DIRECTION_NAMES, Grid, point_name
from deduce.board.tokens import ARROWS, BLACK, MOON, WHITE
from deduce.core.puzzle import PuzzleError, quoted
from deduce.formats.blank import parts
from deduce.formats.fpuzzles import region_rows
from deduce.formats.packing import foreign, inflated
from deduce.formats.penpa.points import ESCAPES, NUMBER_ARROWS, SYMBOL_ARROWS, Points, Position
from deduce.genres.catalogue import ruleset
from deduce.genres.fields import check_size

_KEYS = "qa pu_q pu_a grid edit_mode surface line lineE wall cage number symbol special board command_redo command_undo"
_MORE_KEYS = "command_replay numberS freeline freelineE thermo arrows direction squareframe polygon deletelineE"
_SHORT = dict(
    zip("9QAGMSLEWCNYPBRU81F2T3D05467_", f"{_KEYS} {_MORE_KEYS} killercages nobulbthermo __a".split(), strict=True)
)
_CIRCLED = (6, 7)
_THIN = (1, 80)


def read_penpa(payload: str, genre: str | None) -> dict[str, Any]:
    with foreign("Penpa+ link"):
        longer = {"Z": "z", "O": "null"} | {code: f'"{key}"' for code, key in _SHORT.items()}
        lines = re.sub(r"z(.)", lambda found: longer.get(found[1], found[0]), inflated(payload)).split("\n")
        header = lines[0].split(",")
        if header[0] not in ("square", "sudoku", "kakuro"):
            shape = "in an old format" if header[0].isdigit() else f"on a {quoted(header[0])} grid"
            raise PuzzleError(f"this Penpa+ puzzle is {shape}; only square grids from today's Penpa+ are read")
        if len(header) > 6 and (header[4], header[5], header[6]) != ("0", "1", "1"):
            raise PuzzleError("this Penpa+ puzzle is shown turned or mirrored; undo that in Penpa+ and share it again")
        drawing = _Drawing(Points(int(header[1]), int(header[2])), json.loads(lines[5]), json.loads(lines[3]))
        if genre is None and not (header[0] == "sudoku" or drawing.has_boxes()):
            raise PuzzleError("a Penpa+ link is only a picture; name its genre with --genre")
        title, author, _, rules = [*map(_unescaped, header[15:19]), "", "", "", ""][:4]
        texts = {
            "title": title.removeprefix("Title:").strip(),
            "author": author.removeprefix("Author:").strip(),
            "note": rules,
        }
        puzzle = drawing.read(genre or "sudoku") | texts
        puzzle["unread"] = "drawings" if any(drawing.layer.values()) else "rules in words" if rules else None
        return {key: value for key, value in puzzle.items() if value}


def _unescaped(text: str) -> str:
    for plain, escape in ESCAPES.items():
        text = text.replace(escape, plain)
    return text


class _Drawing:
    """Each thing is taken out of the `layer` as it is read, so that what is left is known to be unread."""

    def __init__(self, points: Points, steps: list[int], layer: dict[str, Any]) -> None:
        places = [*map(points.position, accumulate(steps))]
        (top, *_, bottom), (left, *_, right) = (sorted([*axis, *axis]) for axis in zip(*places, strict=True))
        self.points = points._replace(top=top // 2, left=left // 2)
        self.grid = Grid((bottom - top) // 2 + 1, (right - left) // 2 + 1)
        if len({*places}) != self.grid.rows * self.grid.columns:
            raise PuzzleError("this Penpa+ board has holes, or is not a rectangle")
        self.layer = {
            key: value for key, value in layer.items() if not key.startswith("command") and key != "deletelineE"
        }

    def _take(self, key: str, is_wanted: Callable[[Position, list[Any]], object]) -> dict[Position, list[Any]]:
        things = self.layer.get(key, {})
        return {at: things.pop(p) for p in [*things] if is_wanted(at := self.points.position(p), things[p])}

    def _is_cell(self, at: Position) -> bool:
        return not (at[0] | at[1]) & 1 and self.grid.cell_at(at[0] // 2, at[1] // 2) is not None

    def _walls(self) -> list[tuple[int, int]]:
        drawn = set()
        for ends, style in self.layer.get("lineE", {}).items():
            (y1, x1), (y2, x2) = map(self.points.position, ends.split(",")[:2])
            drawn |= (
                {((y1 + y2) // 2, (x1 + x2) // 2)} if abs(y1 - y2) + abs(x1 - x2) == 2 and style not in _THIN else set()
            )
        return [pair for pair in self.grid.borders() if self.grid.midpoint(*pair) in drawn]

    def _regions(self) -> dict[str, Any]:
        index = {cell: i for i, cells in enumerate(parts(self.grid, self._walls())) for cell in cells}
        return region_rows([index[cell] for cell in self.grid.cells], self.grid.rows)

    def has_boxes(self) -> bool:
        return self.grid.rows == self.grid.columns and bool(self._walls()) and not self._regions()

    def _circles(self, anywhere: bool = False) -> dict[Position, list[Any]]:
        return self._take("symbol", lambda at, s: s[1].startswith("circle") and (anywhere or self._is_cell(at)))

    def _arrows(self) -> dict[Position, int]:
        found = self._take(
            "symbol", lambda at, s: s[1].startswith("arrow") and s[0] in SYMBOL_ARROWS and self._is_cell(at)
        )
        return {at: SYMBOL_ARROWS.index(symbol[0]) for at, symbol in found.items()}

    def _walks(self, key: str) -> list[list[str]]:
        return [[point_name(self.points.position(p)) for p in walk] for walk in self.layer.pop(key, ()) if walk]

    def read(self, genre: str) -> dict[str, Any]:
        rules, grid = ruleset(genre), self.grid
        check_size(grid.rows, grid.columns, rules.grid)
        if "centres" in rules.keys:
            return {
                "genre": genre,
                "size": [grid.rows, grid.columns],
                "centres": [*map(point_name, self._circles(True))],
            }
        numbers = self._take("number", lambda at, _: self._is_cell(at))
        tokens = {at: str(number[0]).strip() for at, number in numbers.items()}
        arrows = self._arrows() if "balls" in rules.grid.holds or "arrows" in rules.keys else {}
        for at, text in tokens.items():
            if text[-2:] in NUMBER_ARROWS:
                tokens[at], arrows[at] = text[:-2], NUMBER_ARROWS.index(text[-2:])
        puzzle = self._keys(genre, arrows, [at for at, number in numbers.items() if number[1] in _CIRCLED])
        if not rules.grid.holds_digits:
            tokens = {at: text + (ARROWS[arrows[at]] if at in arrows else "") for at, text in tokens.items()}
            moons = self._take("symbol", lambda at, s: s[1] == "sun_moon" and "planets" in rules.grid.holds)
            for at, symbol in (self._circles() | moons).items():
                lone = {"pearls": BLACK if symbol[0] == 2 else WHITE, "planets": MOON, "islands": "?"}
                tokens[at] = tokens.get(at) or next((lone[kind] for kind in rules.grid.holds if kind in lone), ".")
        rows = [
            [tokens.get((2 * row, 2 * column)) or "." for column in range(grid.columns)] for row in range(grid.rows)
        ]
        return {"genre": genre, "grid": rows, **puzzle}

    def _keys(self, genre: str, arrows: dict[Position, int], circled: list[Position]) -> dict[str, Any]:
        keys, grid, puzzle = ruleset(genre).keys, self.grid, dict[str, Any]()
        if key := next((key for key in ("walls", "belts") if key in keys), None):
            puzzle[key] = ["|".join(map(grid.name, pair)) for pair in self._walls()]
        elif self._walls() and (genre == "sudoku" or "regions" in keys):
            puzzle |= self._regions()
        if key or ruleset(genre).grid.holds_digits or not self._walls():
            self.layer.pop("lineE", None)
        if "arrows" in keys:
            puzzle["arrows"] = {point_name(at): DIRECTION_NAMES[way] for at, way in arrows.items()}
        if "circles" in keys:
            puzzle["circles"] = [*map(point_name, dict.fromkeys([*self._circles(), *circled]))]
            ends = {(-2, 2 * i): f"top c{i + 1}" for i in range(grid.rows)} | {
                (2 * i, -2): f"left r{i + 1}" for i in range(grid.rows)
            }
            ends |= {(2 * grid.rows, 2 * i): f"bottom c{i + 1}" for i in range(grid.rows)}
            ends |= {(2 * i, 2 * grid.rows): f"right r{i + 1}" for i in range(grid.rows)}
            posts = (at for layer in ("symbol", "number") for at in self._take(layer, lambda at, _: at in ends))
            puzzle["signposts"] = [ends[at] for at in dict.fromkeys(posts)]
        if genre == "sudoku" or "cages" in keys:
            cages = self._walks("killercages")
            sums = self._take("numberS", lambda at, _: any(point_name(at) in cage for cage in cages))
            total = {point_name(at): str(text).strip() for at, (text, *_) in sums.items()}
            puzzle["cages"] = [{"cells": c, "sum": next(filter(None, map(total.get, c)), None)} for c in cages]
            self.layer.pop("cage" if cages else "", None)
        if genre == "sudoku":
            puzzle |= {"thermometers": self._walks("thermo"), "arrow-sums": self._walks("arrows")}
        return puzzle
