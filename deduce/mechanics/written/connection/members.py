"""The cells that pass one test, such as the white ones: which they are, and how they are marked, cited and named."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from deduce.board.digits import BLANK
from deduce.board.nouns import StateNoun
from deduce.engine.argument import Grounds
from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, is_placement, value_of, variable_of
from deduce.engine.state import State
from deduce.engine.tally import Tally
from deduce.engine.words import CASE, TARGET, Clause, Phrase, Place, Role, Words
from deduce.reasoning.cases import narrowing
from deduce.reasoning.citing import as_marked, fewest_marks, pencilled
from deduce.reasoning.terms.areas import Area, Extent
from deduce.reasoning.terms.term import Test
from deduce.reasoning.terms.tests import ALWAYS, Is

if TYPE_CHECKING:
    from deduce.mechanics.written.mechanic import WrittenRules

# So many cells or fewer are named one by one.
MOST_NAMED = 4


def why_so(state: State, test: Test, verdict: bool) -> list[Fact]:
    """The marks by which a test is known to hold, or to fail."""
    variables = test.variables
    if isinstance(test, Is):
        return pencilled(state, variables, [test.mask if verdict else test.domain & ~test.mask])

    def follows(masks: Sequence[int]) -> bool:
        return test.truth(dict(zip(variables, masks, strict=True))) is verdict

    return pencilled(state, variables, fewest_marks(state, variables, follows))


def is_same_test(one: Test | None, other: Test | None) -> bool:
    """Whether both ask the same of one variable."""
    return isinstance(one, Is) and isinstance(other, Is) and one.variable == other.variable and one.mask == other.mask


class _KeptExtent(Tally):
    def __init__(self, members: "Members") -> None:
        super().__init__()
        self._members = members
        self.extent = [members.area.extent(members.rules.board.model.domains)]

    def take(self, fact: Fact, before: int, after: int) -> None:
        members = self._members
        if (cell := members.cell_of.get(variable_of(fact))) is None:
            return
        (sure, room), mask, bit = self.extent[0], members.own[cell].mask, members.sets.bit[cell]
        if not after & mask:
            self._set(self.extent, 0, Extent(sure & ~bit, room & ~bit))
        elif not after & ~mask:
            self._set(self.extent, 0, Extent(sure | bit, room))


class Members:
    """A cell that passes is *in*, and one that fails is *out*. Sets of cells are those of `CellSets`."""

    def __init__(self, rules: "WrittenRules", area: Area) -> None:
        self.rules = rules
        self.area = area
        self.sets = area.sets
        # The tests that read just one variable.
        self.own = {cell: test for cell, test in area.tests.items() if isinstance(test, Is)}
        self.cell_of = {test.variable: cell for cell, test in self.own.items()}
        # Whether one variable of its own decides each cell that is not decided from the start.
        self.is_simple = len(self.cell_of) == sum(test is not ALWAYS for test in area.tests.values())
        # A tally does not hear of the values that peers lose.
        can_be_kept = self.is_simple and not any(rules.board.model.peers[variable] for variable in self.cell_of)
        self._keep = partial(_KeptExtent, self) if can_be_kept else None
        self._states = rules.layers.states if rules.statement.states else None
        self.noun = self._noun(True)
        self.other_noun = self._noun(False)

    def _noun(self, is_in: bool) -> StateNoun | None:
        has_fixed_members = len(self.own) < len(self.area.tests)
        if not self.is_simple or (is_in and has_fixed_members):
            return None
        return self.state_noun(is_in) or self._digit_noun(is_in)

    def _shared_values(self, is_in: bool) -> Sequence[int]:
        """The values that put a cell in, or out. None, unless they are the same for every cell."""
        masks = {self.mask(cell, is_in) for cell in self.own}
        return bits(masks.pop()) if len(masks) == 1 else ()

    def state_noun(self, is_in: bool) -> StateNoun | None:
        """For cells that are told apart by their states."""
        states, values = self._states, self._shared_values(is_in)
        if not states or not values or not all(variable in states.variables for variable in self.cell_of):
            return None
        nouns = [states.nouns[value] for value in values]
        return nouns[0] if len(nouns) == 1 else StateNoun(listing((noun.word for noun in nouns), "or"), False)

    def _digit_noun(self, is_in: bool) -> StateNoun | None:
        layer, values = self.rules.layers.own_digits, self._shared_values(is_in)
        if not layer or not values or not set(self.cell_of) <= set(layer.variables):
            return None
        digits = [digit for digit in bits(layer.domain) if digit != BLANK]
        kinds = {
            "blank": [BLANK],
            "filled": digits,
            "odd": [digit for digit in digits if digit % 2],
            "even": [digit for digit in digits if not digit % 2],
        }
        return next((StateNoun(word, False) for word, kind in kinds.items() if kind == values), None)

    @property
    def word(self) -> str:
        """Such as "white"."""
        return self.noun.word if self.noun else "connected"

    def excludes(self, other: "Members") -> bool:
        """Whether no cell can be in both. Each must have a noun."""
        shared = [(test, other.own[cell]) for cell, test in self.own.items() if cell in other.own]
        return all(own.variable == theirs.variable and not own.mask & theirs.mask for own, theirs in shared)

    def extent(self, state: State) -> Extent:
        return state.tally(self._keep).extent[0] if self._keep else self.area.extent(state.candidates)

    def mask(self, cell: int, is_in: bool) -> int:
        """The values of its own variable that put it in, or out."""
        test = self.own[cell]
        return test.mask if is_in else test.domain & ~test.mask

    def masks(self, inside: int, outside: int) -> dict[int, int]:
        """By variable, with these cells in and those out."""
        return {
            self.own[cell].variable: self.mask(cell, is_in)
            for cells, is_in in ((inside, True), (outside, False))
            for cell in self.sets.cells(cells)
        }

    def marking(self, state: State, cells: int, is_in: bool) -> list[Fact]:
        """The new marks that come of knowing that these undecided cells are in, or out."""
        facts = []
        for cell in self.sets.cells(cells):
            if cell in self.own:
                facts += narrowing(state, self.own[cell].variable, self.mask(cell, is_in))
                continue
            test = self.area.tests[cell]
            masks = {variable: state.candidates[variable] for variable in test.variables}
            for variable, own in masks.items():
                kept = [value for value in bits(own) if test.truth({**masks, variable: 1 << value}) in (None, is_in)]
                facts += narrowing(state, variable, sum(1 << value for value in kept)) if kept else []
        return list(dict.fromkeys(facts))

    def footing(self, state: State, cells: int) -> Grounds:
        """What the `marking` of these cells takes for granted."""
        variables: list[int] = []
        for cell in self.sets.cells(cells):
            if cell not in self.own or self._is_narrowed(state, cell):
                variables += self.area.tests[cell].variables
        return Grounds(as_marked(state, variables))

    def _is_narrowed(self, state: State, cell: int) -> bool:
        """Other marks matter to a test of one variable only if they leave it one value where it had several."""
        candidates = state.candidates[self.own[cell].variable]
        masks = self.mask(cell, True), self.mask(cell, False)
        return any(mask.bit_count() > 1 and (candidates & mask).bit_count() == 1 for mask in masks)

    def marked(self, facts: Sequence[Fact], among: int) -> int:
        """Those of the cells that the facts are about."""
        variables, tests = {*map(variable_of, facts)}, self.area.tests
        return self.sets.set_of(cell for cell in self.sets.cells(among) if variables & {*tests[cell].variables})

    def why(self, state: State, inside: int = 0, outside: int = 0) -> Grounds:
        """The marks by which these cells are in, and those are out."""
        tests = self.area.tests
        return Grounds(
            fact
            for cells, is_in in ((inside, True), (outside, False))
            for cell in self.sets.cells(cells)
            if cell in tests
            for fact in why_so(state, tests[cell], is_in)
        )

    def at(self, cells: int, role: Role, joint: str = "and") -> Place:
        """The cells, with their marks on show."""
        tests = [self.area.tests[cell] for cell in self.sets.cells(cells) if cell in self.area.tests]
        variables = tuple(dict.fromkeys(variable for test in tests for variable in test.variables))
        return replace(self.sets.at(cells, role, joint), variables=variables)

    def supposed(self, inside: int, outside: int = 0) -> Place:
        """The cells, drawn as if these were in and those out."""
        facts = [
            fact
            for cells, is_in in ((inside, True), (outside, False))
            for cell in self.sets.cells(cells)
            if cell in self.own
            for fact in self.own[cell].facts(is_in)
        ]
        return replace(self.sets.at(inside | outside, CASE), supposed=tuple(facts))

    def being(self, is_in: bool, cells: int = 1) -> str:
        """What follows "is" or "are"."""
        noun = self.noun if is_in else self.other_noun
        if noun:
            return noun.being(cells)
        return "in the connected area" if is_in else "outside the connected area"

    def if_it_were(self, cell: int, is_in: bool) -> Words:
        """The opening of a sentence that supposes one mark."""
        place = self.supposed(cell, 0) if is_in else self.supposed(0, cell)
        return Phrase("if", place, "were", self.being(is_in), ",")

    def state_given(self, facts: Sequence[Fact]) -> StateNoun | None:
        """The state that the marks give to their cells, if it is the same for all."""
        states, values = self._states, {*map(value_of, facts)}
        if not states or len(values) != 1:
            return None
        are_states = all(is_placement(fact) and variable_of(fact) in states.variables for fact in facts)
        return states.nouns[values.pop()] if are_states else None

    def stating(self, facts: Sequence[Fact], many: str = "the cells marked X") -> Words:
        """What the marks say. Several that are alike are lettered, and called `many`."""
        noun = self.state_given(facts) if len(facts) > MOST_NAMED else None
        if not noun:
            return self.rules.board.model.stating(facts)
        place = self.rules.layers.states.where([*map(variable_of, facts)], TARGET).called(many, is_plural=True)
        return Clause(replace(place, letter="X"), "be", noun.being(len(facts)))
