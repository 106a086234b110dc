"""The houses that written rules make, and the cells that they keep from having the same digit."""

from collections.abc import Collection, Sequence
from functools import cached_property

from deduce.board.digits import BLANK
from deduce.engine.facts import union
from deduce.engine.technique import Technique
from deduce.language.expression import DIGIT_OPS
from deduce.language.grounding.demands import Demand
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.written.distinct.naming import house_for, pair_for
from deduce.mechanics.written.distinct.reading import Ban, ban_in, clauses_of, differing, fewest_filled, limits_in
from deduce.mechanics.written.distinct.spacing import Spacing, TooClose, may_space_digits
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.shape import Shape
from deduce.reasoning.distinct.clashes import EmptyCell, MissingDigit, RepeatedDigit
from deduce.reasoning.distinct.houses import House, Layout
from deduce.reasoning.terms.tests import ALWAYS

# A rule with none of these can't say that two cells differ.
_PARTING_OPS = frozenset({"distinct", "this", "head", "tail", "nth"})
_BLANK_BIT = 1 << BLANK


class WrittenHouses(Shape):
    """Where the rule set has a mechanic of houses, it adds to that one's layout, and shares its techniques."""

    def __init__(self, rules: WrittenRules) -> None:
        super().__init__(rules)
        self._covered: list[Demand] = []
        self._houses: list[House] = []
        self._pairs: dict[frozenset[int], House] = {}
        if not rules.layers.own_digits:
            return
        self._digits = rules.layers.digits
        self._mechanic = rules.other(Houses)
        self.layout = self._mechanic.layout if self._mechanic else Layout(self._digits, rules.board.model)
        self.layout.is_pencilled = True
        self.spacing = Spacing(self.layout, rules.names)
        parting = [rule for rule in rules.statement.rules if "digit" in rule.ops and rule.ops & _PARTING_OPS]
        demands = [demand for rule in parting for demand in rules.demands_of(rule)]
        for demand in demands:
            if (cells := differing(self._digits, demand)) is not None:
                self._add_house(demand, cells)
        for demand in demands:
            self._add_bans(demand)

    @cached_property
    def digit_demands(self) -> list[Demand]:
        rules = self.rules
        return [demand for rule in rules.statement.rules if rule.ops & DIGIT_OPS for demand in rules.demands_of(rule)]

    @cached_property
    def limits(self) -> dict[Demand, dict[int, int]]:
        """The demands that only keep some digits from some cells, with the digits that they leave to each."""
        found = {demand: limits_in(self._digits, demand) for demand in self.digit_demands}
        return {demand: limits for demand, limits in found.items() if limits}

    @cached_property
    def _limits_on(self) -> dict[int, dict[Demand, int]]:
        found: dict[int, dict[Demand, int]] = {cell: {} for cell in self._digits.variables}
        for demand, limits in self.limits.items():
            for cell, mask in limits.items():
                found[cell][demand] = mask
        return found

    @cached_property
    def _counts(self) -> dict[frozenset[int], tuple[int, Demand]]:
        """By their cells: how many must have a digit, and the demand that says so."""
        found = ((fewest_filled(self._digits, demand), demand) for demand in self.digit_demands)
        return {frozenset(demand.test.variables): (fewest, demand) for fewest, demand in found if fewest}

    def _cite(self, demand: Demand) -> str:
        subject = demand.subject
        if subject.clue:
            self.rules.board.model.rules.clue_behind[subject.name] = subject.clue
        return subject.name

    def _add_house(self, demand: Demand, cells: Sequence[int]) -> None:
        self._covered.append(demand)
        if not cells or any({*cells} == {*house.cells} for house in self.layout.all_houses_of[cells[0]]):
            return
        self._cite(demand)
        house = house_for(self.rules, demand, sorted(cells), is_extra=self._mechanic is not None)
        if not self._mechanic and not self.layout.is_full(house):
            house = self._with_needs(house)
        self._houses.append(house)
        self.layout.add_house(house)

    def _with_needs(self, house: House) -> House:
        """A house must hold all the digits that are open to it, if as many of its cells must have one."""
        allowed, showing = [], []
        for cell in house.cells:
            mask = self._digits.domain
            for demand, limit in self._limits_on[cell].items():
                mask &= limit
                showing.append(demand)
            allowed.append(mask)
        filled = sum(not mask & _BLANK_BIT for mask in allowed)
        if filled < len(allowed) and (count := self._counts.get(frozenset(house.cells))):
            fewest, demand = count
            filled = max(filled, fewest)
            showing.append(demand)
        digits = union(allowed) & ~_BLANK_BIT
        if digits.bit_count() != filled:
            return house
        return house._replace(needs=digits, needs_by=tuple(dict.fromkeys(map(self._cite, showing))))

    def _add_bans(self, demand: Demand) -> None:
        bans = [ban_in(self._digits, clause) for clause in clauses_of(demand) if clause is not ALWAYS]
        if not may_space_digits(demand.rule):
            bans = [ban if ban and self._is_total(ban) else None for ban in bans]
        # Blanks never see each other, so a ban on two of them is left to the plain techniques.
        if all(ban and not ban.digits & _BLANK_BIT for ban in bans):
            self._covered.append(demand)
        for ban in filter(None, bans):
            if self._is_total(ban):
                self._add_pair(ban, demand)
            else:
                self.spacing.add(ban, demand)

    def _is_total(self, ban: Ban) -> bool:
        return not self._digits.domain & ~ban.digits & ~_BLANK_BIT

    def _add_pair(self, ban: Ban, demand: Demand) -> None:
        cells = frozenset([ban.cell, ban.other])
        if cells not in self._pairs and not self.layout.share_house(ban.cell, ban.other):
            self._pairs[cells] = pair_for(self._digits, demand, ban)
            self._cite(demand)
            self.layout.add_group(self._pairs[cells])

    def covered(self) -> Collection[Demand]:
        return self._covered

    def clash_detectors(self) -> list[Technique]:
        if not self.rules.layers.own_digits:
            return []
        layout = self.layout
        detectors = [RepeatedDigit(layout, [*self._houses, *self._pairs.values()]), TooClose(self.spacing)]
        return detectors if self._mechanic else [*detectors, EmptyCell(layout), MissingDigit(layout)]
