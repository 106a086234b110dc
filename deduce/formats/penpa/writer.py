"""Writes a puzzle as a Penpa+ picture."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from deduce.board.grid import DIRECTION_NAMES, DIRECTIONS, DOWN, LEFT, RIGHT, UP, Grid, opposite
from deduce.board.printed import INWARDS
from deduce.board.tokens import ARROWS, BALL, BLACK, MOON, WHITE
from deduce.engine.puzzle import PuzzleError
from deduce.formats.dialect import Dialect
from deduce.formats.draft import Draft
from deduce.formats.packing import deflated
from deduce.formats.penpa import styles
from deduce.formats.penpa.points import ESCAPES, NUMBER_ARROWS, SYMBOL_ARROWS, Points, Position
from deduce.formats.penpa.printing import Thing, printed_things
from deduce.formats.rulewords import rules_text
from deduce.mechanics.houses.mechanic import Houses
from deduce.reasoning.distinct.houses import BOX, REGION
from deduce.rulebook.cells import BLANK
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
_PIXELS, _THICK, _DASHED = 38, 2, 10
# The kinds of thing that every layer has.
_AT_POINTS = ("surface", "number", "numberS", "symbol")
_BETWEEN_POINTS = ("freeline", "freelineE", "line", "lineE", "wall", "cage", "deletelineE")
_LISTED = ("thermo", "arrows", "direction", "squareframe", "polygon", "killercages", "nobulbthermo")
# The inner corners at each side of a cell, from 0 in reading order.
_CORNERS_AT = {UP: (0, 1), RIGHT: (1, 3), DOWN: (2, 3), LEFT: (0, 2)}
_SYMBOLS = {WHITE: [1, "circle_L", 2], BLACK: [2, "circle_L", 2], MOON: [2, "sun_moon", 2], "?": [1, "circle_L", 2]}
# The look of the grid, and the tool that the solver starts with.
_SHADING_TOOL, _DIGIT_TOOL = '["1","2","1"]~"surface"~["",1]', '["1","2","1"]~"sudoku"~["1",9]'


class _Layer:
    def __init__(self, grid: Grid, points: Points) -> None:
        self._grid, self._points = grid, points
        self.things: dict[str, Any] = {key: {"__a": []} for key in ("command_redo", "command_undo", "command_replay")}
        self.things |= {key: {} for key in (*_AT_POINTS, *_BETWEEN_POINTS)}
        self.things |= {key: [] for key in _LISTED}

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
        # For each cell, the point at its first inner corner.
        firsts = {self._grid.cell(name): self._points.inner_point(self._grid.point(name), 0) for name in cage["cells"]}
        if "sum" in cage:
            self.things["numberS"][min(firsts.values())] = [f" {cage['sum']}", styles.BLACK_TEXT]
        for cell in firsts:
            for way in DIRECTIONS:
                for start, end in self._dashes(cell, way, firsts):
                    self.things["cage"][f"{start},{end}"] = _DASHED

    def _dashes(self, cell: int, way: int, firsts: Mapping[int, int]) -> Iterator[tuple[int, int]]:
        """The parts of a cage's outline at this side of one of its cells."""
        other, corners = self._grid.neighbour(cell, way), _CORNERS_AT[way]
        if other is None or other not in firsts:
            yield firsts[cell] + corners[0], firsts[cell] + corners[1]
        elif other > cell:
            # The dashes run on across the border, on each side where the cage is not two cells thick.
            sides = (UP, DOWN) if way == RIGHT else (LEFT, RIGHT)
            for mine, theirs, side in zip(corners, _CORNERS_AT[opposite(way)], sides, strict=True):
                if any(self._grid.neighbour(one, side) not in firsts for one in (cell, other)):
                    yield firsts[cell] + mine, firsts[other] + theirs


def _drawn(game: Game, points: Points) -> dict[str, Any]:
    fields, grid = game.board.fields, game.board.grid
    layer = _Layer(grid, points)
    _draw_tokens(game, layer)
    for key, size in (("centres", "circle_S"), ("circles", "circle_L")):
        for name in fields.get(key, ()):
            layer.put("symbol", grid.point(name), [1, size, 1])
    for name, way in fields.get("arrows", {}).items():
        layer.put("symbol", grid.point(name), [SYMBOL_ARROWS[DIRECTION_NAMES.index(way)], "arrow_B_G", 1])
    for side, line in map(str.split, fields.get("signposts", ())):
        along, beyond = 2 * int(line[1:]) - 2, 2 * grid.rows
        at = {"top": (-2, along), "bottom": (beyond, along), "left": (along, -2), "right": (along, beyond)}[side]
        layer.put("symbol", at, [SYMBOL_ARROWS[INWARDS[side]], "arrow_tri_B", 2])
    for border in _house_borders(game):
        layer.wall(*border)
    for name in (*fields.get("walls", ()), *fields.get("belts", ())):
        layer.wall(*map(grid.cell, name.split("|")))
    for cage in fields.get("cages", ()):
        layer.cage(cage)
    for ours, theirs in (("thermometers", "thermo"), ("arrow-sums", "arrows")):
        walks = ([*entry.get("bulb", ()), *entry["cells"]] for entry in fields.get(ours, ()))
        layer.things[theirs] = [[*map(layer.point, walk)] for walk in walks]
    return layer.things


def _draw_tokens(game: Game, layer: _Layer) -> None:
    is_round = game.ruleset.nouns.node == "island" or "planets" in game.ruleset.grid.holds
    for cell, token in enumerate(game.board.fields.get("grid", "").split()):
        at = game.board.grid.centre(cell)
        if token in _SYMBOLS:
            layer.put("symbol", at, _SYMBOLS[token])
        elif ball := BALL.fullmatch(token):
            layer.put("number", at, [ball[1] + NUMBER_ARROWS[ARROWS.index(ball[2])], styles.BLACK_TEXT, styles.ARROWED])
        elif token != BLANK:
            layer.put("number", at, [token, styles.IN_WHITE_CIRCLE if is_round else styles.BLACK_TEXT, styles.NORMAL])


def _house_borders(game: Game) -> list[tuple[int, int]]:
    """Those between boxes or regions."""
    layouts = (mechanic.layout for mechanic in game.mechanics if isinstance(mechanic, Houses))
    houses = (house for layout in layouts for house in layout.all_houses if house.kind in (BOX, REGION))
    label_of = {game.board.digits.cell(cell): house.label for house in houses for cell in house.cells}
    return [(one, other) for one, other in game.board.grid.borders() if label_of.get(one) != label_of.get(other)]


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
    cells = [0, *(points.point(grid.centre(cell)) for cell in grid.cells)]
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
