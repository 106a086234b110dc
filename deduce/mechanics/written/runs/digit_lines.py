"""A clue along a line with one variable in each cell, and what a house may add to it."""

from collections.abc import Callable, Sequence
from functools import cached_property

from deduce.board.digits import BLANK
from deduce.engine.argument import Grounds
from deduce.engine.facts import Fact, bits, lacks, variable_of
from deduce.engine.state import State
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.distinct.houses import WrittenHouses
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.runs.clues import Clue
from deduce.reasoning.citing import loosest_marks, pencilled
from deduce.reasoning.distinct.houses import House


class LineClue(Clue):
    """`masks` are always the candidates of its `line`, in order."""

    def __init__(self, rules: WrittenRules, demand: Demand, line: Sequence[int]) -> None:
        super().__init__(rules, demand, [rules.board.cells_of(variable)[0] for variable in line], line)
        self.line = line
        self.places = range(len(line))
        self.domain = self.model.domains[line[0]]

    @cached_property
    def house(self) -> House | None:
        """One that has all its cells, so that no digit repeats along it."""
        digits = self.rules.layers.own_digits
        if not digits or self.line[0] not in digits.variables:
            return None
        houses = self.rules.shape(WrittenHouses).layout.all_houses_of[self.line[0]]
        return next((house for house in houses if {*self.line} <= {*house.cells}), None)

    @cached_property
    def needs(self) -> int:
        """The digits that it must hold."""
        if not self.house or len(self.house.cells) > len(self.line):
            return 0
        return self.rules.shape(WrittenHouses).layout.needs(self.house)

    @cached_property
    def house_grounds(self) -> Grounds:
        return Grounds(rules=self.house.rules if self.house else ())

    def masks(self, state: State) -> list[int]:
        return [state.candidates[variable] for variable in self.line]

    def place_of(self, fact: Fact) -> int:
        return self.line.index(variable_of(fact))

    def supposing(self, masks: Sequence[int], place: int, value: int) -> list[int]:
        struck = 1 << value if self.house and value != BLANK else 0
        return [1 << value if other == place else mask & ~struck for other, mask in enumerate(masks)]

    def striking(self, place: int, mask: int) -> list[Fact]:
        return [lacks(self.line[place], value) for value in bits(mask)]

    def fewest(self, state: State, follows: Callable[[Sequence[int]], bool]) -> list[int]:
        """Candidates that say no more than the argument needs."""
        return loosest_marks(state, self.line, follows)

    def citing(self, state: State, masks: Sequence[int]) -> Grounds:
        return Grounds(pencilled(state, self.line, masks))
