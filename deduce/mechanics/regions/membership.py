"""For each cell, which arrow's region it is in; and the steps that need nothing else."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.grid import Grid
from deduce.board.layer import CellLayer, Gesture
from deduce.board.marks import Ink, Mark, Shade
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import letters
from deduce.engine.facts import Fact, bits, has, is_placement, lacks, value_of, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import CLUE, TARGET, Clause, Phrase, Place, Series, Words


def region_name(index: int) -> str:
    return f"region {letters(index).upper()}"


def _crossed_off(indices: Sequence[int]) -> str:
    return "-" + "".join(map(letters, sorted(indices))) if indices else ""


class Membership(CellLayer):
    gesture = Gesture.PAINT
    is_optional = True

    def __init__(self, grid: Grid, first_variable: int, arrows: Sequence[int], domains: Sequence[int]) -> None:
        super().__init__(grid, first_variable, (1 << len(arrows)) - 1)
        self.written_in = True
        self.value_distance = 4
        self._arrows = arrows
        self._domains = domains

    def domain_of(self, variable: int) -> int:
        return self._domains[self.cell(variable)]

    def suppositions(self, state: State) -> Iterator[Fact]:
        """Also that a cell is not in a region: if that fails, the cell is settled at one stroke."""
        for fact in super().suppositions(state):
            yield fact
            if state.candidates[variable_of(fact)].bit_count() > 2:
                yield lacks(variable_of(fact), value_of(fact))

    def value_name(self, value: int) -> str:
        return self.grid.name(self._arrows[value])

    @property
    def title(self) -> str:
        return "Regions"

    def label(self, value: int) -> str:
        return letters(value).upper()

    def place(self, variable: int) -> str:
        return f"region:{self.grid.name(self.cell(variable))}"

    def region(self, index: int) -> Place:
        """A picture marks its arrow."""
        return Place(region_name(index), CLUE, (self._arrows[index],))

    def stating(self, facts: Sequence[Fact]) -> Words:
        clauses = []
        for fact in facts:
            cell = self.grid.at(self.cells(variable_of(fact)), TARGET)
            clauses.append(Clause(cell, "be" if is_placement(fact) else "not be", "in", self.region(value_of(fact))))
        return Series(clauses)

    def mark(self, state: State, variable: int, role: Ink, struck: Sequence[int]) -> Mark | None:
        cell, index = self.cell(variable), state.placed[variable]
        if index == OPEN:
            return self._note(cell, state.candidates[variable], role, struck)
        letter = letters(index).upper() if cell in self._arrows else letters(index)
        return Shade(cell, letter, Ink.PENCILLED if role is Ink.PLAIN else role, index)

    def _note(self, cell: int, candidates: int, role: Ink, struck: Sequence[int]) -> Mark | None:
        """The regions that are left for a cell, or else those that are not, whichever is shorter."""
        left, gone = bits(candidates), sorted({*bits(self.domain & ~candidates), *struck})
        if not struck and (role is Ink.PLAIN or not gone):
            return None
        # One letter alone would pass for a cell that is settled.
        if 0 < len(left) <= len(gone) and (len(left) > 1 or struck):
            return Shade(cell, "/".join(map(letters, left)) + _crossed_off(struck), role)
        return Shade(cell, _crossed_off(gone), role)


class _OnCells(Technique):
    def __init__(self, membership: Membership) -> None:
        self._membership = membership

    def units(self) -> Sequence[Sequence[int]]:
        return [[variable] for variable in self._membership.variables]


class LastRegion(_OnCells):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        variable = self._membership.variables[unit]
        if state.placed[variable] == OPEN and state.candidates[variable].bit_count() == 1:
            yield Finding([has(variable, state.candidates[variable].bit_length() - 1)], self._argue)

    def _argue(self, state: State, wanted: Sequence[Fact]) -> Argument:
        [fact] = wanted
        variable, index = variable_of(fact), value_of(fact)
        cell, region = self._membership.at([variable], TARGET), self._membership.region(index)
        left = Clause(Phrase("only", region), "be", "left for", cell)
        gist = Clause(Phrase("only", region), "can have", cell)
        others = bits(self._membership.domain & ~(1 << index))
        account = Account(cell, [left], left, link=None, gist=gist)
        return Argument(Grounds(lacks(variable, other) for other in others), lambda _: account)


class NoRegion(_OnCells):
    """The clash detector."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        variable = self._membership.variables[unit]
        if not state.candidates[variable]:
            yield Finding((), partial(self._argue, variable))

    def _argue(self, variable: int, state: State, _: Sequence[Fact]) -> Argument:
        cell = self._membership.at([variable], TARGET)
        premises = (lacks(variable, index) for index in bits(self._membership.domain_of(variable)))
        return Argument(Grounds(premises), lambda _: Account(cell, [Clause("no region", "can have", cell)]))
