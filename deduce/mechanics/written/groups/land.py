"""The cells that pass one test, such as the white ones: how they are marked, cited and spoken of."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from deduce.board.cellsets import first
from deduce.board.nouns import StateNoun
from deduce.engine.argument import Grounds
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.state import State
from deduce.engine.words import CASE, TARGET, Clause, Phrase, Place, Role, Words
from deduce.language.expression import Expr
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.connection.joins import Cut
from deduce.mechanics.written.connection.members import MOST_NAMED, Members
from deduce.mechanics.written.groups.quotas import EDGE
from deduce.reasoning.citing import pencilled
from deduce.reasoning.indexes import by_each
from deduce.reasoning.sight import kept_to
from deduce.reasoning.terms.areas import Area, Extent
from deduce.reasoning.terms.tests import ALWAYS, Is

if TYPE_CHECKING:
    from deduce.mechanics.written.mechanic import WrittenRules

_LARGEST_POOL = 9


class Pool(NamedTuple):
    """A small set of cells of which one must pass, such as a 2x2 block, with the demand that says so."""

    cells: int
    demand: Demand


def is_simple(area: Area) -> bool:
    """Whether one variable of its own decides each cell that is not decided from the start."""
    tests = [test for test in area.tests.values() if test is not ALWAYS]
    return bool(tests) and all(isinstance(test, Is) for test in tests) and len(area.variables) == len(tests)


class Land:
    """The `Members` of an area that `is_simple`. Its marks may be only supposed, and it always has a noun."""

    def __init__(self, rules: "WrittenRules", area: Area, test: Expr | None = None) -> None:
        self.rules = rules
        self.area = area
        self.sets = area.sets
        self.members = Members(rules, area)
        self.tests = self.members.own
        self.cell_of = self.members.cell_of
        named = noun_for(rules, test) if test else None
        self.noun = self.members.state_noun(True) or named or StateNoun("matching", False)
        self.other_noun = self.members.state_noun(False) or StateNoun(f"non-{self.noun.name}", self.noun.is_thing)

    @cached_property
    def pools(self) -> list[Pool]:
        found = []
        for demand in self.rules.demands:
            variables = demand.whole.variables
            if 1 < len(variables) <= _LARGEST_POOL and all(variable in self.cell_of for variable in variables):
                cells = self.sets.set_of(self.cell_of[variable] for variable in variables)
                if demand.whole.truth(self.masks(cells, False)) is False:
                    found.append(Pool(cells, demand))
        return found

    @cached_property
    def _pools_at(self) -> dict[int, list[int]]:
        """By cell: the indexes of its pools."""
        return by_each(range(len(self.pools)), lambda index: self.sets.cells(self.pools[index].cells))

    def pools_meeting(self, cells: int) -> list[Pool]:
        indexes = {index for cell in self.sets.cells(cells) for index in self._pools_at.get(cell, ())}
        return [self.pools[index] for index in sorted(indexes)]

    def extent(self, state: State) -> Extent:
        return self.members.extent(state)

    def masks(self, cells: int, passes: bool) -> dict[int, int]:
        """By variable."""
        tests, mask = self.tests, self.members.mask
        return {tests[cell].variable: mask(cell, passes) for cell in self.sets.cells(cells) if cell in tests}

    def marking(self, state: State, cells: int, passes: bool) -> list[Fact]:
        """The new marks that make these cells pass, or fail."""
        return [fact for variable, mask in self.masks(cells, passes).items() for fact in kept_to(state, variable, mask)]

    def why(self, state: State, cells: int, passes: bool) -> Grounds:
        """The marks by which they pass, or fail. Those that are only supposed to are left out."""
        masks = self.masks(cells, passes).items()
        real = {variable: mask for variable, mask in masks if not state.candidates[variable] & ~mask}
        return Grounds(pencilled(state, [*real], [*real.values()]))

    def why_cut(self, state: State, cut: Cut) -> Grounds:
        return self.why(state, cut.wall, False) + self.why(state, cut.near | cut.far, True)

    def if_it_were(self, cell: int, passes: bool) -> Words:
        """The opening of a sentence that supposes one mark."""
        noun = self.noun if passes else self.other_noun
        return Phrase("if", self.targets(cell), "were", noun.being(1), ",")

    def marked(self, facts: Sequence[Fact]) -> int:
        return self.sets.set_of(self.cell_of[variable_of(fact)] for fact in facts)

    def at(self, cells: int, role: Role, joint: str = "and") -> Place:
        """The cells, with their marks on show."""
        return replace(self.sets.at(cells, role, joint), variables=tuple(self.masks(cells, True)))

    def _named(self, cells: int, role: Role, joint: str, letter: str) -> Place:
        """A few are named, and so is a straight run. More get a letter."""
        place, grid = self.sets.at(cells, role, joint), self.sets.grid
        if cells.bit_count() >= MOST_NAMED and joint == "and" and self.sets.flood(first(cells), cells) == cells:
            rows, columns = zip(*map(grid.locate, place.cells), strict=True)
            if len({*rows}) == 1 or len({*columns}) == 1:
                return place.called(f"{grid.name(place.cells[0])} to {grid.name(place.cells[-1])}", is_plural=True)
        if cells.bit_count() <= MOST_NAMED:
            return place
        return replace(place.called(f"the cells marked {letter}", is_plural=True), letter=letter)

    def targets(self, cells: int, joint: str = "and") -> Place:
        return self._named(cells, TARGET, joint, "X")

    def supposed(self, cells: int, passes: bool) -> Place:
        """Cells whose marks a picture draws as only supposed."""
        masks = self.masks(cells, passes).items()
        facts = tuple(has(variable, mask.bit_length() - 1) for variable, mask in masks if mask.bit_count() == 1)
        return replace(self._named(cells, CASE, "and", "Y"), supposed=facts)

    def stating(self, facts: Sequence[Fact], many: str = "", most_named: int = MOST_NAMED - 1) -> Words:
        """What the marks say. Several that are alike are called `many`, if that is given."""
        noun = self.members.state_given(facts) if len(facts) > most_named else None
        if not noun:
            return self.rules.board.model.stating(facts)
        cells = self.marked(facts)
        place = self.sets.at(cells, TARGET).called(many, is_plural=True) if many else self.targets(cells)
        return Clause(place, "be", noun.being(len(facts)))

    def restating(self, facts: Sequence[Fact]) -> Words:
        """For cells that have just been named."""
        return self.stating(facts, "those cells", most_named=1)


def noun_for(rules: "WrittenRules", test: Expr) -> StateNoun | None:
    """What one calls a cell that passes, if the test is a single word."""
    if test.op == "state":
        return rules.statement.state_nouns[rules.statement.states.index(test.name)]
    if test.op == "symbol":
        return StateNoun(test.name, True)
    if test.op in ("has_number", "has_digit", "hole", "blank"):
        return StateNoun(test.op.removeprefix("has_"), True)
    if test.op in ("odd", "even"):
        return StateNoun(f"{test.op} digit", True)
    if test.op == "==" and {part.op for part in test.args} == {"digit", "literal"}:
        digit = max(part.value for part in test.args)
        return StateNoun(str(digit or "blank"), True)
    return EDGE if test.op == "edge" else None
