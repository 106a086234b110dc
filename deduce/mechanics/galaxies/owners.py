"""A galaxy for each cell. Galaxies are lettered in the reading order of their centres."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import Any

from deduce.board.grid import Grid, point_name
from deduce.board.layer import BoardLayer
from deduce.board.marks import Ink, Layout, Mark, Shade
from deduce.engine.english import letters
from deduce.engine.facts import Fact, has, is_placement, value_of, variable_of
from deduce.engine.state import State
from deduce.mechanics.galaxies.sky import Chart, Sky


class Owners(BoardLayer):
    layout = Layout.DOTTED

    def __init__(
        self, grid: Grid, first_variable: int, centres: Sequence[tuple[int, int]], holes: Sequence[int]
    ) -> None:
        super().__init__(range(first_variable, first_variable + len(grid.cells)), (1 << len(centres)) - 1)
        self.written_in = True
        self.value_distance = 4
        self.grid = grid
        self.chart = Chart(grid, centres, holes)
        self.letters = [letters(galaxy).upper() for galaxy in range(len(centres))]
        self._make_sky = partial(Sky, self.chart, self.variables)

    def sky(self, state: State) -> Sky:
        return state.tally(self._make_sky)

    def name(self, galaxy: int) -> str:
        """A hole in the grid, such as a moon, is its own owner."""
        return f"galaxy {self.letters[galaxy]}" if galaxy in self.chart.galaxies else "no galaxy"

    def cell(self, variable: int) -> int:
        return variable - self.variables.start

    def cells(self, variable: int) -> tuple[int, ...]:
        return (self.cell(variable),)

    def domain_of(self, variable: int) -> int:
        return sum(1 << galaxy for galaxy in self.chart.galaxies_at[self.cell(variable)])

    @cached_property
    def _centre_names(self) -> list[str]:
        return [point_name(centre) for centre in self.chart.centres]

    def value_name(self, value: int) -> str:
        return self._centre_names[value]

    def suppositions(self, state: State) -> Iterator[Fact]:
        """A galaxy that plainly can't get to a cell is not worth supposing."""
        sky = self.sky(state)
        pairs = ((cell, g) for g in range(len(self.letters)) for cell in self.chart.cells(sky.reach(g) & sky.free))
        return (has(self.variables[cell], galaxy) for cell, galaxy in sorted(pairs))

    def place(self, variable: int) -> str:
        return f"galaxy:{self.grid.name(self.cell(variable))}"

    def position(self, variable: int) -> tuple[int, int]:
        row, column = self.grid.locate(self.cell(variable))
        return 2 * row, 2 * column

    def supposing(self, fact: Fact) -> str:
        return self._being(fact, "were" if is_placement(fact) else "were not")

    def old_stating(self, fact: Fact) -> str:
        return self._being(fact, "~is" if is_placement(fact) else "~isn't")

    def _being(self, fact: Fact, verb: str) -> str:
        return f"{self.grid.name(self.cell(variable_of(fact)))} {verb} in {self.name(value_of(fact))}"

    def mark(self, state: State, variable: int, role: Ink, struck: Sequence[int]) -> Mark | None:
        cell, galaxy = self.cell(variable), state.placed[variable]
        if galaxy in self.chart.galaxies:
            letter = self.letters[galaxy] if role is Ink.PRINTED else self.letters[galaxy].lower()
            return Shade(cell, letter, Ink.PENCILLED if role is Ink.PLAIN else role, galaxy)
        return Shade(cell, f"-{self.letters[struck[0]].lower()}", role) if struck else None

    def answer(self, values: Sequence[int]) -> dict[str, Any]:
        labels, width = dict(enumerate(self.letters)), self.grid.columns
        return {"regions": [[*map(labels.get, values[start : start + width])] for start in self.variables[::width]]}
