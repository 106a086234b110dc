"""The demands that do arithmetic, sorted by how they are reasoned about."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from deduce.engine.technique import Technique
from deduce.engine.words import Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.cages.mechanic import WrongSum
from deduce.mechanics.cages.sums import Sum
from deduce.mechanics.written.distinct.houses import WrittenHouses
from deduce.mechanics.written.distinct.reading import ban_in, clauses_of, digit_cells
from deduce.mechanics.written.plain.demanded import Demanded
from deduce.mechanics.written.shape import Shape
from deduce.mechanics.written.sums import suiting
from deduce.mechanics.written.sums.calculations import Balance, Calculation, Unordered
from deduce.mechanics.written.sums.clue import place_of, saying_of
from deduce.mechanics.written.sums.partners import Tie
from deduce.mechanics.written.sums.reading import ignores_order, linear_in
from deduce.mechanics.written.sums.selfcount import Family, families_among
from deduce.mechanics.written.sums.totals import sum_for
from deduce.mechanics.written.sums.weighing import Weighed, weighed_in
from deduce.reasoning.distinct.houses import Layout
from deduce.reasoning.requirements.breaking import Broken
from deduce.reasoning.terms.tests import ALWAYS


class Partition(NamedTuple):
    """Sums that share no cell, as a killer's cages don't."""

    layout: Layout
    sums: tuple[Sum, ...]


class Arithmetic(Shape):
    @property
    def layout(self) -> Layout:
        return self.rules.shape(WrittenHouses).layout

    @cached_property
    def _on_digits(self) -> list[Demand]:
        """Those that read the digits of several cells and nothing else, and that no house has taken."""
        if not self.rules.layers.own_digits:
            return []
        houses, cells = self.rules.shape(WrittenHouses), self.layout.digits.variables
        taken = {*houses.covered(), *houses.limits}
        return [
            demand
            for demand in houses.digit_demands
            if demand not in taken and len(demand.whole.variables) > 1
            if all(variable in cells for variable in demand.whole.variables)
        ]

    @cached_property
    def _listable(self) -> dict[Demand, Sum | Calculation]:
        if not self._on_digits or self.layout.digits.has_blanks:
            return {}
        found = {demand: self._read(demand) for demand in self._on_digits if demand.guard is ALWAYS}
        return {demand: clue for demand, clue in found.items() if clue}

    def _read(self, demand: Demand) -> Sum | Calculation | None:
        rules, layout, test = self.rules, self.layout, demand.test
        if (linear := linear_in(test)) and linear.op == "==":
            added, taken = digit_cells(layout.digits, linear.added), digit_cells(layout.digits, linear.taken)
            if added and taken == [] and suiting.has_sums(rules.statement):
                return sum_for(rules, layout, demand, sorted(added), linear.amount)
            if added and taken and len(added) > 1:
                return Balance(rules, layout, demand, added, taken, linear.amount)
        if ignores_order(layout.digits, test, test.variables):
            unordered = Unordered(rules, layout, demand)
            return unordered if unordered.can_list else None
        return None

    @cached_property
    def sums(self) -> list[Sum]:
        return [clue for clue in self._listable.values() if isinstance(clue, Sum)]

    @cached_property
    def calculations(self) -> list[Calculation]:
        return [clue for clue in self._listable.values() if isinstance(clue, Calculation)]

    @cached_property
    def partitions(self) -> list[Partition]:
        """The sums of each rule, if they do not overlap; and of all the rules together, if those don't."""
        by_rule: dict[object, list[Sum]] = {}
        for demand, clue in self._listable.items():
            if isinstance(clue, Sum):
                by_rule.setdefault(demand.rule, []).append(clue)
        choices = [self.sums] if _are_apart(self.sums) else filter(_are_apart, by_rule.values())
        return [Partition(self.layout, tuple(sums)) for sums in choices if sums]

    @cached_property
    def _ties(self) -> dict[Demand, list[Tie]]:
        return {demand: [*self._ties_in(demand)] for demand in self._on_digits}

    def _ties_in(self, demand: Demand) -> Iterator[Tie]:
        clue = self._listable.get(demand)
        if isinstance(clue, Sum):
            return
        subject = partial(place_of, self.rules, demand)
        rule = clue.demand if isinstance(clue, Unordered) and clue.result else partial(self._saying, demand)
        for clause in clauses_of(demand):
            if len(clause.variables) == 2 and not ban_in(self.layout.digits, clause):
                yield from (Tie(self.layout, demand, clause, cell, subject, rule) for cell in clause.variables)

    def _saying(self, demand: Demand) -> list[Words]:
        saying = self.rules.names.saying(demand.rule)
        is_numbered = demand.subject.clue and demand.subject.numbers
        return saying_of(self.rules, demand) if is_numbered else [saying]

    @property
    def ties(self) -> list[Tie]:
        return [tie for ties in self._ties.values() for tie in ties]

    @cached_property
    def families(self) -> list[Family]:
        has_blanks = self.layout.digits.has_blanks
        return [] if has_blanks else families_among(self.layout, self.rules.names, self._on_digits)

    @cached_property
    def weighed(self) -> list[Weighed]:
        """Totals of anything else, and those that need only stay within a limit."""
        demands = (
            demand
            for rule in self.rules.statement.rules
            if not rule.ops.isdisjoint(("sum", "+"))
            for demand in self.rules.demands_of(rule)
            if not isinstance(self._listable.get(demand), Sum)
        )
        layout = self.layout if self.rules.layers.own_digits else None
        return [found for demand in demands if (found := weighed_in(self.rules, layout, demand))]

    @cached_property
    def _watched(self) -> list[Demand]:
        """Those that are covered, but whose breach is told in the plain way."""
        statement, found = self.rules.statement, []
        if suiting.has_combinations(statement):
            found += [each.source for each in self.calculations if not isinstance(each, Unordered) or each.result]
        if suiting.has_ties(statement):
            found += [demand for demand, ties in self._ties.items() if len(demand.whole.variables) == len(ties) == 2]
        if suiting.has_other_totals(statement):
            found += [whole.demand for whole in self.weighed if whole.least != whole.most or whole.is_exact]
        return [*dict.fromkeys(found)]

    def covered(self) -> Collection[Demand]:
        return [*self._watched, *(demand for demand, clue in self._listable.items() if isinstance(clue, Sum))]

    def clash_detectors(self) -> list[Technique]:
        broken = Broken([Demanded(self.rules, demand) for demand in self._watched])
        return [WrongSum(self), broken] if self.covered() else []


def _are_apart(sums: Sequence[Sum]) -> bool:
    cells = [cell for whole in sums for cell in whole.cells]
    return len({*cells}) == len(cells)
