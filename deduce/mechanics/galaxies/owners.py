"""A galaxy for each cell. Galaxies are lettered in the reading order of their centres."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from deduce.board.grid import Grid, rows_of
from deduce.board.layer import CellLayer, Gesture
from deduce.board.marks import Ink, Layout, Mark, Shade
from deduce.engine.argument import Grounds
from deduce.engine.english import letters
from deduce.engine.facts import Fact, has, is_placement, lacks, value_of, variable_of
from deduce.engine.state import State
from deduce.engine.words import CLUE, TARGET, Clause, Place, Role, Series, Words
from deduce.mechanics.galaxies.centres import Centres
from deduce.mechanics.galaxies.claims import Claims


class Owners(CellLayer):
    layout = Layout.DOTTED
    gesture = Gesture.PAINT
    is_optional = True

    def __init__(
        self, grid: Grid, first_variable: int, points: Sequence[tuple[int, int]], holes: Sequence[int]
    ) -> None:
        super().__init__(grid, first_variable, (1 << len(points)) - 1)
        self.written_in = True
        self.value_distance = 4
        self.centres = Centres(grid, points, holes)
        self.letters = [letters(galaxy).upper() for galaxy in range(len(points))]
        self._make_claims = partial(Claims, self.centres, self.variables)

    def claims(self, state: State) -> Claims:
        return state.tally(self._make_claims)

    def why_owned(self, claims: Claims, cells: Iterable[int]) -> Grounds:
        """The marks on these held cells. A core needs none."""
        marked = (cell for cell in cells if cell not in self.centres.core_of)
        return Grounds(has(self.variables[cell], claims.owner[cell]) for cell in marked)

    def name(self, galaxy: int) -> str:
        """A hole in the grid, such as a moon, is its own owner."""
        return f"galaxy {self.letters[galaxy]}" if galaxy in self.centres.galaxies else "no galaxy"

    def galaxy(self, galaxy: int, role: Role = CLUE) -> Place:
        """As a sentence names it. A picture marks its centre."""
        return Place(self.name(galaxy), role, tuple(self.centres.cores[galaxy]))

    def lettered(self, galaxies: Iterable[int], joint: str = "and") -> Series:
        """Such as "A, B or C"."""
        return Series((self.galaxy(galaxy).called(self.letters[galaxy]) for galaxy in galaxies), joint)

    def domain_of(self, variable: int) -> int:
        return sum(1 << galaxy for galaxy in self.centres.galaxies_at[self.cell(variable)])

    def value_name(self, value: int) -> str:
        return self.centres.point_name(value)

    @property
    def title(self) -> str:
        return "Galaxies"

    def label(self, value: int) -> str:
        return self.letters[value] if value in self.centres.galaxies else ""

    def suppositions(self, state: State) -> Iterator[Fact]:
        """A galaxy that plainly can't get to a cell is not worth supposing.

        A cell that only one can get to is still free if it had more rivals than a named step may try.
        """
        claims, centres = self.claims(state), self.centres
        reaches = claims.reaches()
        uncontested = claims.coverage(reaches).by_one
        pairs = ((cell, galaxy) for galaxy in centres.galaxies for cell in centres.cells(reaches[galaxy] & claims.free))
        for cell, galaxy in sorted(pairs):
            supposing = lacks if uncontested & centres.bit[cell] else has
            yield supposing(self.variables[cell], galaxy)

    def place(self, variable: int) -> str:
        return f"galaxy:{self.grid.name(self.cell(variable))}"

    def stating(self, facts: Sequence[Fact]) -> Words:
        alike: dict[tuple[str, int], list[int]] = {}
        for fact in facts:
            verb = "be" if is_placement(fact) else "not be"
            alike.setdefault((verb, value_of(fact)), []).append(self.cell(variable_of(fact)))
        return Series(
            Clause(self.grid.at(cells, TARGET), verb, "in", self.galaxy(galaxy))
            for (verb, galaxy), cells in alike.items()
        )

    def mark(self, state: State, variable: int, role: Ink, struck: Sequence[int]) -> Mark | None:
        cell, galaxy = self.cell(variable), state.placed[variable]
        if galaxy in self.centres.galaxies:
            letter = self.letters[galaxy] if role is Ink.PRINTED else self.letters[galaxy].lower()
            return Shade(cell, letter, Ink.PENCILLED if role is Ink.PLAIN else role, galaxy)
        return Shade(cell, f"-{self.letters[struck[0]].lower()}", role) if struck else None

    def answer(self, values: Sequence[int]) -> dict[str, Any]:
        labels = dict(enumerate(self.letters))
        return {"regions": rows_of([labels.get(values[variable]) for variable in self.variables], self.grid.columns)}
