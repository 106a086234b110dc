"""A spot's depth, how far a ball there would drop, as scratch work. A set of depths is a bit mask."""

from collections.abc import Sequence

from deduce.board.board import Board
from deduce.board.grid import DIRECTION_NAMES
from deduce.board.layer import BoardLayer, Choice
from deduce.board.marks import Ink, Label, Layout, Letter, Mark
from deduce.board.tokens import ARROWS, glyph
from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, is_placement, value_of, variable_of
from deduce.engine.state import State
from deduce.engine.words import TARGET, Clause, Series, Words
from deduce.mechanics.balls.spots import Spot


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
    is_range = len(values) > 1 and len(values) == values[-1] - values[0] + 1
    if not is_range:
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
        return self._grid.centre(self.spot_of[variable].cell)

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
