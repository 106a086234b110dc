"""Writes a puzzle as a Penpa+ picture."""

import json
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any

from deduce.board.grid import DIRECTION_NAMES, DIRECTIONS, MOVES, Grid
from deduce.board.tokens import ARROWS, BALL, BLACK, MOON, WHITE
from deduce.board.walls import SIDE_NAMES
from deduce.engine.puzzle import PuzzleError
from deduce.formats.dialect import Dialect
from deduce.formats.draft import Draft
from deduce.formats.packing import deflated
from deduce.formats.penpa.points import ESCAPES, NUMBER_ARROWS, SYMBOL_ARROWS, Points, Position
from deduce.formats.penpa.printing import Thing, printed_things
from deduce.formats.rulewords import rules_text
from deduce.mechanics.houses.mechanic import Houses
from deduce.reasoning.distinct.houses import BOX, REGION
from deduce.rulebook.game import Game

HOLDS = (
    "size",
    "centres",
    "regions",
    "cages",
    "walls",
    "belts",
    "circles",
    "signposts",
    "arrows",
    "thermometers",
    "arrow-sums",
)
_PIXELS, _THICK, _DASHED, _CIRCLED = 38, 2, 10, 6
_SYMBOLS = {WHITE: [1, "circle_L", 2], BLACK: [2, "circle_L", 2], MOON: [2, "sun_moon", 2], "?": [1, "circle_L", 2]}
# The look of the grid, and the tool that the solver starts with.
_SHADING_TOOL, _DIGIT_TOOL = '["1","2","1"]~"surface"~["",1]', '["1","2","1"]~"sudoku"~["1",9]'


class _Layer:
    def __init__(self, grid: Grid, points: Points) -> None:
        self._grid, self._points = grid, points
        self.things: dict[str, Any] = {key: {"__a": []} for key in ("command_redo", "command_undo", "command_replay")}
        for key in (
            "surface",
            "number",
            "numberS",
            "symbol",
            "freeline",
            "freelineE",
            "line",
            "lineE",
            "wall",
            "cage",
            "deletelineE",
        ):
            self.things[key] = {}
        for key in ("thermo", "arrows", "direction", "squareframe", "polygon", "killercages", "nobulbthermo"):
            self.things[key] = []

    def point(self, name: str) -> int:
        return self._points.point(self._grid.point(name))

    def put(self, key: str, at: Position, thing: list[Any]) -> None:
        self.things[key][self._points.point(at)] = thing

    def wall(self, one: int, other: int) -> None:
        y, x = self._grid.midpoint(one, other)
        ends = ((y, x - 1), (y, x + 1)) if y & 1 else ((y - 1, x), (y + 1, x))
        self.things["lineE"][",".join(str(self._points.point(end)) for end in ends)] = _THICK

    def cage(self, cage: Mapping[str, Any]) -> None:
        self.things["killercages"].append([*map(self.point, cage["cells"])])
        cells = {self._grid.cell(name): 4 * (self._points.each_kind + self.point(name)) for name in cage["cells"]}
        if "sum" in cage:
            self.things["numberS"][min(cells.values())] = [f" {cage['sum']}", 1]
        corners = ((0, 1), (1, 3), (2, 3), (0, 2))
        for cell, first in cells.items():
            for way in DIRECTIONS:
                if (other := self._grid.neighbour(cell, way)) not in cells:
                    self.things["cage"][f"{first + corners[way][0]},{first + corners[way][1]}"] = _DASHED
                elif other is not None and other > cell:
                    # The dashes run on across the border, on each side where the cage is not two cells thick.
                    for mine, theirs, side in zip(
                        corners[way], corners[way ^ 2], (0, 2) if way & 1 else (3, 1), strict=True
                    ):
                        if any(self._grid.neighbour(one, side) not in cells for one in (cell, other)):
                            self.things["cage"][f"{first + mine},{cells[other] + theirs}"] = _DASHED


def _drawn(game: Game, points: Points) -> dict[str, Any]:
    fields, grid = game.board.fields, game.board.grid
    layer, is_round = _Layer(grid, points), game.ruleset.nouns.node == "island" or "planets" in game.ruleset.grid.holds
    for cell, token in enumerate(fields.get("grid", "").split()):
        if token in _SYMBOLS:
            layer.put("symbol", grid.midpoint(cell, cell), _SYMBOLS[token])
        elif ball := BALL.fullmatch(token):
            layer.put("number", grid.midpoint(cell, cell), [ball[1] + NUMBER_ARROWS[ARROWS.index(ball[2])], 1, "2"])
        elif token != ".":
            layer.put("number", grid.midpoint(cell, cell), [token, _CIRCLED if is_round else 1, "1"])
    for key, size in (("centres", "circle_S"), ("circles", "circle_L")):
        for name in fields.get(key, ()):
            layer.put("symbol", grid.point(name), [1, size, 1])
    for name, way in fields.get("arrows", {}).items():
        layer.put("symbol", grid.point(name), [SYMBOL_ARROWS[DIRECTION_NAMES.index(way)], "arrow_B_G", 1])
    for side, line in map(str.split, fields.get("signposts", ())):
        way, at = SIDE_NAMES.index(side), 2 * int(line[1:]) - 2
        y, x = (at if not move else -2 if move < 0 else 2 * grid.rows for move in MOVES[way])
        layer.put("symbol", (y, x), [SYMBOL_ARROWS[way ^ 2], "arrow_tri_B", 2])
    houses = (
        h for m in game.mechanics if isinstance(m, Houses) for h in m.layout.all_houses if h.kind in (BOX, REGION)
    )
    area = {game.board.digits.cell(cell): house.label for house in houses for cell in house.cells}
    walls: list[Iterable[int]] = [pair for pair in grid.borders() if area.get(pair[0]) != area.get(pair[1])]
    for pair in (
        *walls,
        *(map(grid.cell, name.split("|")) for key in ("walls", "belts") for name in fields.get(key, ())),
    ):
        layer.wall(*pair)
    for cage in fields.get("cages", ()):
        layer.cage(cage)
    for ours, theirs in (("thermometers", "thermo"), ("arrow-sums", "arrows")):
        layer.things[theirs] = [[*map(layer.point, (*e.get("bulb", ()), *e["cells"]))] for e in fields.get(ours, ())]
    return layer.things


def _printed(draft: Draft, things: Iterable[Thing], points: Points) -> dict[str, Any]:
    layer = _Layer(draft.grid, points)
    for kind, at, value, corner in things:
        layer.things[kind][points.inner_point(at, corner) if kind == "numberS" else points.point(at)] = value
    if draft.regions:
        if piece := draft.stray_piece():
            raise PuzzleError(f"penpa can't hold the region at {draft.grid.name(piece[0])}, which is in several pieces")
        for border in draft.borders():
            layer.wall(*border)
    return layer.things


def _margins(game: Game, things: Sequence[Thing]) -> tuple[int, int, int, int]:
    """The rows above the grid and below it, and the columns to its left and right."""
    grid, least = game.board.grid, int(bool(game.board.fields.get("signposts")))
    rows = [-least, grid.rows - 1 + least, *(thing.at[0] // 2 for thing in things)]
    columns = [-least, grid.columns - 1 + least, *(thing.at[1] // 2 for thing in things)]
    return -min(rows), max(rows) + 1 - grid.rows, -min(columns), max(columns) + 1 - grid.columns


def penpa_link(game: Game) -> str:
    fields, grid = game.board.fields, game.board.grid
    draft = Draft.of(fields) if game.ruleset.statement else None
    things = printed_things(draft, Dialect(game.ruleset)) if draft else []
    top, bottom, left, right = margins = _margins(game, things)
    width, height = left + grid.columns + right, top + grid.rows + bottom
    points = Points(width, height, top, left)
    middle = points.point((grid.rows - 1 + bottom - top, grid.columns - 1 + right - left))
    escapes = str.maketrans(ESCAPES)
    title = fields.get("title", "").translate(escapes)
    author = fields.get("author", "").translate(escapes)
    rules = rules_text(fields).translate(escapes)
    canvas = f"{_PIXELS},0,1,1,{_PIXELS * (width + 1)},{_PIXELS * (height + 1)},{middle},{middle},0,0,0,0"
    cells = [0, *(points.point(grid.midpoint(cell, cell)) for cell in grid.cells)]
    lines = [
        f"square,{width},{height},{canvas},Title: {title},Author: {author},,{rules},OFF,false",
        json.dumps(margins),
        _SHADING_TOOL if game.ruleset.statement and game.ruleset.statement.states else _DIGIT_TOOL,
        json.dumps(_printed(draft, things, points) if draft else _drawn(game, points), separators=(",", ":")),
        "",
        json.dumps([after - before for before, after in pairwise(cells)]),
        "[]",
    ]
    return "https://swaroopg92.github.io/penpa-edit/#m=solve&p=" + deflated("\n".join(lines).replace("z", "zZ"))
