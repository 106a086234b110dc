"""A spot is a cell as seen by balls with one arrow. Its depth, how far a ball there would drop, is scratch work."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from deduce.board.board import Board
from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTION_NAMES, crosswise
from deduce.board.layer import BoardLayer
from deduce.board.marks import Ink, Label, Layout, Mark
from deduce.board.tokens import ARROWS, BALL, glyph
from deduce.board.walls import Walls
from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, has, is_placement, value_of, variable_of
from deduce.engine.state import State


class Slope(NamedTuple):
    """One way to roll off a floor. At that end of the floor the line goes on as `side`, `flat` or `cliff`."""

    side: int
    flat: int
    cliff: int
    beside: "Spot | None"
    landing: "Spot"


class Spot:
    def __init__(self, cell: int, gravity: int, room: int) -> None:
        self.cell = cell
        self.gravity = gravity
        # The rows between it and the frame.
        self.room = room
        self.variable = -1
        self.ball: int | None = None
        # A spot that some ball could rest on or pass has these, unless its floor is the frame.
        self.floor = -1
        self.below: Spot | None = None
        self.slopes: list[Slope] = []

    @property
    def any_depth(self) -> int:
        return (1 << self.room + 1) - 1

    def depths(self, state: State) -> int:
        """A ball's own number stands in for pencil marks."""
        return state.candidates[self.variable] if self.ball is None else 1 << self.ball

    @property
    def onward(self) -> list["Spot"]:
        return [self.below, *(slope.landing for slope in self.slopes)] if self.below else []

    @property
    def neighbours(self) -> list["Spot"]:
        return [*self.onward, *(slope.beside for slope in self.slopes if slope.beside)]

    @cached_property
    def edges(self) -> list[int]:
        return [self.floor, *(e for s in self.slopes for e in (s.side, s.flat, s.cliff))] if self.below else []

    def cone(self, rows: int) -> list["Spot"]:
        """The spots that a ball could be in before it has dropped so many rows."""
        found, level = [], [self]
        for _ in range(min(rows, self.room + 1)):
            found += level
            level = list(dict.fromkeys(onward for spot in level for onward in spot.onward))
        return found

    def moves(self, values: Sequence[int]) -> Iterator[tuple["Spot", dict[int, int], Fact | None]]:
        """Each next spot, the marks that take a ball there, and a mark that shuts the way, if there is one."""
        if self.below:
            yield self.below, {self.floor: EMPTY}, has(self.floor, LINE) if values[self.floor] == LINE else None
        for side, flat, cliff, _, landing in self.slopes:
            stoppers = ((self.floor, EMPTY), (side, LINE), (flat, LINE), (cliff, EMPTY))
            stopper = next((has(edge, value) for edge, value in stoppers if values[edge] == value), None)
            yield landing, {self.floor: LINE, cliff: LINE}, stopper


def lay_out(board: Board, walls: Walls) -> list[Spot]:
    """Every spot that a ball could get to, and those one row further, where it would go if it failed to stop."""
    grid, spots = board.grid, dict[tuple[int, int], Spot]()

    def spot_at(cell: int, gravity: int) -> Spot:
        if (gravity, cell) not in spots:
            row, column = grid.locate(cell)
            room = (row, grid.columns - 1 - column, grid.rows - 1 - row, column)[gravity]
            spots[gravity, cell] = Spot(cell, gravity, room)
        return spots[gravity, cell]

    passed: dict[Spot, None] = {}
    for cell, token in board.tokens.items():
        if ball := BALL.fullmatch(token):
            level = [spot_at(cell, gravity := ARROWS.index(ball[2]))]
            level[0].ball = int(ball[1])
            for _ in range(min(level[0].room, int(ball[1]) + 1)):
                passed.update(dict.fromkeys(level))
                cells = {below for spot in level if (below := grid.neighbour(spot.cell, gravity)) is not None}
                cells |= {
                    near for c in cells for way in crosswise(gravity) if (near := grid.neighbour(c, way)) is not None
                }
                level = [spot_at(other, gravity) for other in sorted(cells)]
    for spot in passed:
        down, below = spot.gravity, grid.neighbour(spot.cell, spot.gravity)
        assert below is not None
        spot.floor, spot.below = walls.between(spot.cell, below), spots[down, below]
        for way in crosswise(down):
            beside, landing = grid.neighbour(spot.cell, way), grid.neighbour(below, way)
            if beside is not None and landing is not None:
                edges = walls.between(spot.cell, beside), walls.between(beside, landing), walls.between(below, landing)
                spot.slopes.append(Slope(*edges, spots.get((down, beside)), spots[down, landing]))
    return [spots[key] for key in sorted(spots)]


def depth_words(depths: int, possible: int) -> str:
    """A set of depths, such as "2" or "at most 3". It is some of the `possible` ones, and not none."""
    values, missing = bits(depths), bits(possible & ~depths)
    if len(values) == 1:
        return str(values[0])
    if all(value > values[-1] for value in missing):
        return f"at most {values[-1]}"
    if all(value < values[0] for value in missing):
        return f"at least {values[0]}"
    if len(missing) < len(values):
        return f"anything but {listing(missing, 'or')}"
    return listing(values, "or")


class Depths(BoardLayer):
    layout = Layout.DOTTED

    def __init__(self, board: Board, spots: Sequence[Spot]) -> None:
        first = board.model.size
        super().__init__(range(first, first + len(spots)), 0)
        self.is_scratch = True
        self._grid = board.grid
        self.spot_of = dict(zip(self.variables, spots, strict=True))
        for variable, spot in self.spot_of.items():
            spot.variable = variable

    def domain_of(self, variable: int) -> int:
        return self.spot_of[variable].any_depth

    def cells(self, variable: int) -> tuple[int, ...]:
        return (self.spot_of[variable].cell,)

    def place(self, variable: int) -> str:
        spot = self.spot_of[variable]
        return f"depth-{DIRECTION_NAMES[spot.gravity]}:{self._grid.name(spot.cell)}"

    def position(self, variable: int) -> tuple[int, int]:
        row, column = self._grid.locate(self.spot_of[variable].cell)
        return 2 * row, 2 * column

    def supposing(self, fact: Fact) -> str:
        return self._dropping(fact, "dropped" if is_placement(fact) else "did not drop")

    def old_stating(self, fact: Fact) -> str:
        return self._dropping(fact, "~drops" if is_placement(fact) else "~can't drop")

    def _dropping(self, fact: Fact, verb: str) -> str:
        spot = self.spot_of[variable_of(fact)]
        return f"a ball going {DIRECTION_NAMES[spot.gravity]} from {self._grid.name(spot.cell)} {verb} {value_of(fact)}"

    def mark(self, state: State, variable: int, role: Ink, struck: Sequence[int]) -> Mark | None:
        """A cell has a spot for each arrow, so only the depths that a step is about are drawn."""
        spot, depths = self.spot_of[variable], state.candidates[variable]
        if role is Ink.PLAIN or depths.bit_count() != 1:
            return None
        return Label(spot.cell, f"({glyph(f'{depths.bit_length() - 1}{ARROWS[spot.gravity]}')})", Ink.CITED)
