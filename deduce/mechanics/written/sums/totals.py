"""Digits that add up to a known total. They are reasoned about as a killer's cages are."""

from collections.abc import Sequence

from deduce.engine.argument import Grounds
from deduce.engine.english import counted
from deduce.engine.words import PATTERN, Clause, Phrase, Place, Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.cages.sums import CageSum, Rest, Sum
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.sums.clue import place_of
from deduce.reasoning.distinct.houses import Layout


class WrittenSum(Sum):
    """A digit may repeat in it, where its cells do not see each other."""

    def __init__(
        self, rules: WrittenRules, layout: Layout, demand: Demand, cells: Sequence[int], total: int, grounds: Grounds
    ) -> None:
        Sum.__init__(self, layout, cells, total, grounds)
        self.noun = "cage" if "region" in demand.part.ops or demand.rule.each.form == "region" else "sum"
        self._rules = rules
        self._demand = demand

    def subject(self) -> Place:
        return place_of(self._rules, self._demand)

    def demand(self, rest: Rest) -> Sequence[Words]:
        # A number in the grid that is not the total itself would mislead.
        is_plain = [number.value for number in self._demand.subject.numbers] == [self.total]
        is_all_of_it = is_plain or not self._demand.part.ops & {"where", "first", "rest", "head", "tail", "nth"}
        free: Words = self.layout.digits.where(rest.cells, PATTERN)
        if not rest.written and is_all_of_it:
            free = counted(len(rest.cells), "cell")
            # The clue's own name gives the total.
            if is_plain and (self.noun == "cage" or self._demand.rule.each.form == "arrow"):
                return [Phrase(self.subject(), "has", free)]
        need = Clause(self.subject(), "need", rest.subtraction(), "from", free)
        return [need] if is_plain else [self._rules.names.saying(self._demand.rule), need]


class DistinctSum(WrittenSum, CageSum):
    """One whose cells lie in one house."""


def sum_for(rules: WrittenRules, layout: Layout, demand: Demand, cells: Sequence[int], total: int) -> WrittenSum:
    for house in layout.all_houses_of[cells[0]]:
        if {*cells} <= {*house.cells}:
            return DistinctSum(rules, layout, demand, cells, total, demand.grounds + Grounds(rules=[house.rule]))
    return WrittenSum(rules, layout, demand, cells, total, demand.grounds)
