"""A spot is a cell as seen by balls with one arrow. Its depth, how far a ball there would drop, is scratch work."""

from collections.abc import Container, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from deduce.board.board import Board
from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTION_NAMES, Grid, crosswise
from deduce.board.layer import BoardLayer, Choice
from deduce.board.marks import Ink, Label, Layout, Letter, Mark
from deduce.board.tokens import ARROWS, BALL, glyph
from deduce.board.walls import Walls
from deduce.engine.argument import Grounds
from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, has, is_placement, lacks, value_of, variable_of
from deduce.engine.state import State
from deduce.engine.words import CLUE, PATTERN, TARGET, Clause, Phrase, Place, Role, Series, Words


class Slope(NamedTuple):
    """One `way` to roll off a floor. At that end of the floor the line goes on as `side`, `flat` or `cliff`.

    The `rule` says that it does just one of these. An argument about a cliff needs it, as balls see only the other two.
    """

    way: int
    side: int
    flat: int
    cliff: int
    rule: str
    beside: "Spot | None"
    landing: "Spot"


class Move(NamedTuple):
    """A fall, or a roll down a `slope`, with the `marks` that make it. `stopper` is a mark that shuts the way."""

    to: "Spot"
    slope: Slope | None
    marks: dict[int, int]
    stopper: Fact | None

    def why_shut(self) -> Grounds:
        assert self.stopper is not None
        if self.slope and variable_of(self.stopper) == self.slope.cliff:
            return Grounds([self.stopper], rules=[self.slope.rule])
        return Grounds([self.stopper])


class Spot:
    def __init__(self, grid: Grid, cell: int, gravity: int, room: int) -> None:
        self.cell = cell
        self.name = grid.name(cell)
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

    def having(self, depth: int) -> Grounds:
        """The ball's clue, or the phantom that is pencilled here."""
        return Grounds([has(self.variable, depth)]) if self.ball is None else Grounds(clues=[self.name])

    def lacking(self, depth: int) -> Grounds:
        if self.ball is not None:
            return Grounds(clues=[self.name])
        return Grounds([lacks(self.variable, depth)] if depth <= self.room else [])

    def cliff_rules(self, edges: Container[int]) -> list[str]:
        """The rules for those of its cliffs that are among the edges."""
        return [slope.rule for slope in self.slopes if slope.cliff in edges]

    @cached_property
    def resting(self) -> dict[int, int]:
        """The marks that keep a ball here."""
        return {self.floor: LINE} | {slope.cliff: EMPTY for slope in self.slopes} if self.below else {}

    def token(self, depth: int) -> str:
        return f"{depth}{ARROWS[self.gravity]}"

    def place(self, role: Role) -> Place:
        """Its cell."""
        return Place(self.name, role, (self.cell,))

    def as_ball(self, depth: int, where: str = "") -> Place:
        """The printed ball, or the phantom of that depth."""
        ball = f"{self.token(depth)} {where or f'at {self.name}'}"
        if self.ball is None:
            return Place(f"the phantom {ball}", PATTERN, (self.cell,), (self.variable,))
        return Place(f"the {ball}", CLUE, (self.cell,))

    def pencilling(self, depth: int) -> Words:
        return Phrase(f"pencil a phantom {self.token(depth)} into", self.place(TARGET))

    def any_ball(self, role: Role) -> Place:
        name = f"a ball going {DIRECTION_NAMES[self.gravity]} from {self.name}"
        return Place(name, role, (self.cell,), (self.variable,))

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

    def open_onward(self, values: Sequence[int]) -> list["Spot"]:
        """Where the `moves` with no stopper lead. It is much quicker, as it does not say why the others are shut."""
        found = [self.below] if self.below and values[self.floor] != LINE else []
        if values[self.floor] != EMPTY:
            for slope in self.slopes:
                if values[slope.side] != LINE and values[slope.flat] != LINE and values[slope.cliff] != EMPTY:
                    found.append(slope.landing)
        return found

    def moves(self, values: Sequence[int]) -> Iterator[Move]:
        if self.below:
            floor = has(self.floor, LINE) if values[self.floor] == LINE else None
            yield Move(self.below, None, {self.floor: EMPTY}, floor)
        for slope in self.slopes:
            stoppers = ((self.floor, EMPTY), (slope.side, LINE), (slope.flat, LINE), (slope.cliff, EMPTY))
            stopper = next((has(edge, value) for edge, value in stoppers if values[edge] == value), None)
            yield Move(slope.landing, slope, {self.floor: LINE, slope.cliff: LINE}, stopper)


def lay_out(board: Board, walls: Walls, rule_at: Sequence[str]) -> list[Spot]:
    """Every spot that a ball could get to, and those one row further, where it would go if it failed to stop."""
    grid, spots = board.grid, dict[tuple[int, int], Spot]()

    def spot_at(cell: int, gravity: int) -> Spot:
        if (gravity, cell) not in spots:
            row, column = grid.locate(cell)
            room = (row, grid.columns - 1 - column, grid.rows - 1 - row, column)[gravity]
            spots[gravity, cell] = Spot(grid, cell, gravity, room)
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
                side, flat = walls.between(spot.cell, beside), walls.between(beside, landing)
                cliff = walls.between(below, landing)
                [dot] = {*walls.ends[spot.floor]} & {*walls.ends[cliff]} - {walls.frame}
                slope = Slope(way, side, flat, cliff, rule_at[dot], spots.get((down, beside)), spots[down, landing])
                spot.slopes.append(slope)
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


def _depth_note(depths: int, possible: int) -> str:
    """As it is pencilled into a cell: "2", "1+", "0-3" or "0,2"."""
    values = bits(depths)
    if len(values) < 2 or len(values) <= values[-1] - values[0]:
        return ",".join(map(str, values))
    return f"{values[0]}+" if values[-1] == bits(possible)[-1] else f"{values[0]}-{values[-1]}"


class Depths(BoardLayer):
    layout = Layout.DOTTED

    def __init__(self, board: Board, spots: Sequence[Spot]) -> None:
        first = board.model.size
        super().__init__(range(first, first + len(spots)), 0)
        self.is_scratch = True
        self._grid = board.grid
        self._tokens = board.tokens
        self._spots_in: dict[int, list[Spot]] = {}
        self.spot_of = dict(zip(self.variables, spots, strict=True))
        for variable, spot in self.spot_of.items():
            spot.variable = variable
            self._spots_in.setdefault(spot.cell, []).append(spot)

    def domain_of(self, variable: int) -> int:
        return self.spot_of[variable].any_depth

    def cells(self, variable: int) -> tuple[int, ...]:
        return (self.spot_of[variable].cell,)

    @property
    def title(self) -> str:
        return "Drops"

    def sign(self, variable: int, value: int) -> str:
        return f"{value}{glyph(ARROWS[self.spot_of[variable].gravity])}"

    def choices(self, variable: int) -> list[Choice]:
        """None is typed, since a number alone would not say which way the ball drops."""
        return [choice._replace(key="") for choice in super().choices(variable)]

    def instructions(self) -> str:
        return "To note how far a ball would drop from a cell, select it and press the number with that ball's arrow."

    def place(self, variable: int) -> str:
        spot = self.spot_of[variable]
        return f"depth-{DIRECTION_NAMES[spot.gravity]}:{self._grid.name(spot.cell)}"

    def position(self, variable: int) -> tuple[int, int]:
        row, column = self._grid.locate(self.spot_of[variable].cell)
        return 2 * row, 2 * column

    def stating(self, facts: Sequence[Fact]) -> Words:
        clauses = []
        for fact in facts:
            ball = self.spot_of[variable_of(fact)].any_ball(TARGET)
            clauses.append(Clause(ball, "have" if is_placement(fact) else "not have", "a drop of", value_of(fact)))
        return Series(clauses)

    def mark(self, state: State, variable: int, role: Ink, struck: Sequence[int]) -> Mark | None:
        """A cell has a spot for each arrow, so only the depths that a step is about are drawn."""
        spot, depths = self.spot_of[variable], state.candidates[variable]
        if role is Ink.PLAIN or spot.ball is not None or depths in (0, spot.any_depth):
            return None
        note = f"({_depth_note(depths, spot.any_depth)}{glyph(ARROWS[spot.gravity])})"
        others = (other for other in self._spots_in[spot.cell] if other is not spot)
        if spot.cell in self._tokens or any(other.depths(state) != other.any_depth for other in others):
            # It goes beside what the cell has already.
            return Letter(self.position(variable), note, Ink.CITED)
        return Label(spot.cell, note, Ink.CITED)
