"""A spot is a cell as seen by balls with one arrow. Its depth is how far a ball there would drop."""

from collections.abc import Container, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from deduce.board.board import Board
from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTION_NAMES, Grid, crosswise
from deduce.board.tokens import ARROWS, BALL
from deduce.board.walls import Walls
from deduce.engine.argument import Grounds
from deduce.engine.facts import Fact, has, lacks, variable_of
from deduce.engine.state import State
from deduce.engine.words import CLUE, PATTERN, TARGET, Phrase, Place, Role, Words


class Slope(NamedTuple):
    """One way to roll off a floor. At that end of the floor the line goes on as `side`, `flat` or `cliff`.

    The `rule` says that it does just one of these. An argument about a cliff needs it, as balls see only the other two.
    """

    side: int
    flat: int
    cliff: int
    rule: str
    beside: "Spot | None"
    landing: "Spot"

    def stopper_name(self, edge: int) -> str:
        """For a mark on one of its three edges that keeps a ball from rolling."""
        return {self.side: "a wall in the way", self.flat: "the floor runs on", self.cliff: "no cliff"}[edge]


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
    def __init__(self, grid: Grid, cell: int, gravity: int) -> None:
        self.cell = cell
        self.name = grid.name(cell)
        self.gravity = gravity
        # The rows between it and the frame.
        self.room = len(grid.ray(cell, gravity))
        self.variable = -1
        self.ball: int | None = None
        # A spot that some ball could rest on or pass has these, unless its floor is the frame.
        self.floor = -1
        self.below: Spot | None = None
        self.slopes: list[Slope] = []

    @cached_property
    def number(self) -> int:
        """For a spot that has a printed ball."""
        assert self.ball is not None
        return self.ball

    @property
    def any_depth(self) -> int:
        return (1 << (self.room + 1)) - 1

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

    @cached_property
    def onward(self) -> list["Spot"]:
        return [self.below, *(slope.landing for slope in self.slopes)] if self.below else []

    @cached_property
    def neighbours(self) -> list["Spot"]:
        return [*self.onward, *(slope.beside for slope in self.slopes if slope.beside)]

    @cached_property
    def edges(self) -> list[int]:
        if not self.below:
            return []
        return [self.floor, *(edge for slope in self.slopes for edge in (slope.side, slope.flat, slope.cliff))]

    def cone(self, rows: int) -> list["Spot"]:
        """The spots that a ball could be in before it has dropped so many rows."""
        found, level = [], [self]
        for _ in range(min(rows, self.room + 1)):
            found += level
            level = list(dict.fromkeys([onward for spot in level for onward in spot.onward]))
        return found

    def within_range(self) -> list["Spot"]:
        """The spots that a printed ball could be in without dropping more than its number."""
        return self.cone(self.number + 1)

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
    grid = board.grid
    spots: dict[tuple[int, int], Spot] = {}

    def spot_at(cell: int, gravity: int) -> Spot:
        if (gravity, cell) not in spots:
            spots[gravity, cell] = Spot(grid, cell, gravity)
        return spots[gravity, cell]

    # For each spot that a ball could pass, the most rows that are laid out from it.
    passed: dict[Spot, int] = {}
    for cell, token in board.tokens.items():
        if match := BALL.fullmatch(token):
            number, gravity = int(match[1]), ARROWS.index(match[2])
            ball = spot_at(cell, gravity)
            ball.ball = number
            level = [ball]
            for rows in range(min(ball.room, number + 1), 0, -1):
                level = [spot for spot in level if passed.get(spot, 0) < rows]
                passed.update(dict.fromkeys(level, rows))
                level = [spot_at(other, gravity) for other in _next_row(grid, level, gravity)]
    for spot in passed:
        _join_onward(spot, spots, walls, rule_at)
    return [spots[key] for key in sorted(spots)]


def _next_row(grid: Grid, spots: Sequence[Spot], gravity: int) -> list[int]:
    """The cells that balls on these spots could fall or roll into."""
    cells: set[int | None] = set()
    for spot in spots:
        if (below := grid.neighbour(spot.cell, gravity)) is not None:
            cells |= {below, *(grid.neighbour(below, way) for way in crosswise(gravity))}
    return sorted(cell for cell in cells if cell is not None)


def _join_onward(spot: Spot, spots: Mapping[tuple[int, int], Spot], walls: Walls, rule_at: Sequence[str]) -> None:
    """Gives a spot its floor and slopes. The `spots` go by gravity and cell."""
    grid, down = walls.grid, spot.gravity
    below = grid.neighbour(spot.cell, down)
    assert below is not None
    spot.floor = walls.between(spot.cell, below)
    spot.below = spots[down, below]
    for way in crosswise(down):
        beside, landing = grid.neighbour(spot.cell, way), grid.neighbour(below, way)
        if beside is not None and landing is not None:
            side = walls.between(spot.cell, beside)
            flat = walls.between(beside, landing)
            cliff = walls.between(below, landing)
            [dot] = {*walls.ends[spot.floor]} & {*walls.ends[cliff]} - {walls.frame}
            slope = Slope(side, flat, cliff, rule_at[dot], spots.get((down, beside)), spots[down, landing])
            spot.slopes.append(slope)
