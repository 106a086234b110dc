"""The note that tells apart the two tiles that have one lane on each side."""

from collections.abc import Iterator, Sequence

from deduce.board.lanes import Lanes
from deduce.board.layer import BoardLayer
from deduce.board.marks import Ink, Kiss, Layout, Mark
from deduce.engine.facts import Fact, bits, has, is_placement, value_of, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.words import TARGET, Clause, Phrase, Series, Words
from deduce.mechanics.highways.tiles import NO_KISS

_KISSES = ("none", "NE+SW", "NW+SE")
_KISS_SIGNS = ("no", "└┐", "┌┘")
BEND_NAMES = {1: "up to right and down to left", 2: "up to left and down to right"}


class Kisses(BoardLayer):
    """Where a cell has one lane on each side, two highways bend in opposite corners: this says which."""

    layout = Layout.SPACED
    is_optional = True

    def __init__(self, lanes: Lanes, first_variable: int, cells: Sequence[int]) -> None:
        super().__init__(range(first_variable, first_variable + len(cells)), (1 << len(_KISSES)) - 1)
        self.background = NO_KISS
        self.in_cell = dict(zip(cells, self.variables, strict=True))
        self._cells = cells
        self._lanes = lanes

    def cells(self, variable: int) -> tuple[int, ...]:
        return (self._cells[variable - self.variables.start],)

    def value_name(self, value: int) -> str:
        return _KISSES[value]

    @property
    def title(self) -> str:
        return "Bends"

    def sign(self, variable: int, value: int) -> str:
        return _KISS_SIGNS[value]

    def label(self, value: int) -> str:
        return "" if value == NO_KISS else f"Bend {BEND_NAMES[value]}"

    def instructions(self) -> str:
        return "Where two highways bend apart in a cell, select it and press the button that shows how."

    def place(self, variable: int) -> str:
        return f"kiss:{self._lanes.spot(*self.cells(variable))}"

    def position(self, variable: int) -> tuple[int, int]:
        return self._lanes.grid.centre(*self.cells(variable))

    def suppositions(self, state: State) -> Iterator[Fact]:
        for variable in self.variables:
            if state.placed[variable] == OPEN and not state.candidates[variable] >> NO_KISS & 1:
                yield from (has(variable, kiss) for kiss in bits(state.candidates[variable]))

    def stating(self, facts: Sequence[Fact]) -> Words:
        return Series(map(self._bending, facts))

    def _bending(self, fact: Fact) -> Clause:
        cell, kiss = self._lanes.grid.at(self.cells(variable_of(fact)), TARGET), value_of(fact)
        if kiss == NO_KISS:
            highways = Phrase("no two highways" if is_placement(fact) else "two highways", is_plural=True)
            return Clause(highways, "bend", "apart in", cell)
        highways = Phrase("the highways in", cell, is_plural=True)
        return Clause(highways, "bend" if is_placement(fact) else "not bend", BEND_NAMES[kiss])

    def mark(self, state: State, variable: int, role: Ink, struck: Sequence[int]) -> Mark | None:
        kiss = state.placed[variable]
        return None if kiss in (OPEN, NO_KISS) else Kiss(self.cells(variable)[0], kiss == 1, role)
