"""An arrow for each cell."""

from collections.abc import Sequence

from deduce.board.grid import Grid
from deduce.board.layer import BoardLayer, Gesture
from deduce.board.marks import Ink, Mark, Shade
from deduce.engine.english import letters
from deduce.engine.facts import Fact, is_placement, value_of, variable_of
from deduce.engine.state import OPEN, State


class Homes(BoardLayer):
    gesture = Gesture.PAINT
    is_optional = True

    def __init__(self, grid: Grid, first_variable: int, arrows: Sequence[int], domains: Sequence[int]) -> None:
        super().__init__(range(first_variable, first_variable + len(grid.cells)), (1 << len(arrows)) - 1)
        self.written_in = True
        self.value_distance = 4
        self._grid = grid
        self._arrows = arrows
        self._domains = domains

    def cell(self, variable: int) -> int:
        return variable - self.variables.start

    def cells(self, variable: int) -> tuple[int, ...]:
        return (self.cell(variable),)

    def domain_of(self, variable: int) -> int:
        return self._domains[self.cell(variable)]

    def value_name(self, value: int) -> str:
        return self._grid.name(self._arrows[value])

    def label(self, value: int) -> str:
        return letters(value).upper()

    def place(self, variable: int) -> str:
        return f"region:{self._grid.name(self.cell(variable))}"

    def position(self, variable: int) -> tuple[int, int]:
        return self._grid.midpoint(self.cell(variable), self.cell(variable))

    def supposing(self, fact: Fact) -> str:
        return self._being(fact, "were" if is_placement(fact) else "were not")

    def old_stating(self, fact: Fact) -> str:
        return self._being(fact, "~is" if is_placement(fact) else "~isn't")

    def _being(self, fact: Fact, verb: str) -> str:
        return f"{self._grid.name(self.cell(variable_of(fact)))} {verb} in region {letters(value_of(fact)).upper()}"

    def mark(self, state: State, variable: int, role: Ink, struck: Sequence[int]) -> Mark | None:
        cell, home = self.cell(variable), state.placed[variable]
        if home == OPEN:
            return Shade(cell, "-" + "".join(map(letters, struck)), role) if struck else None
        letter = letters(home).upper() if cell in self._arrows else letters(home)
        return Shade(cell, letter, Ink.PENCILLED if role is Ink.PLAIN else role, home)
