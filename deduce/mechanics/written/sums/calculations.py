"""Demands on digits whose combinations can be listed: products, differences, quotients, and sums that match."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import combinations_with_replacement, islice
from math import comb, prod

from deduce.engine.argument import Grounds
from deduce.engine.english import MOST_CASES, count, listing
from deduce.engine.state import State
from deduce.engine.words import PATTERN, Clause, Phrase, Place, Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.sums.clue import needing, place_of, saying_of
from deduce.mechanics.written.sums.reading import Operation, Result, result_in
from deduce.reasoning.digitsets import Masks, mask_of
from deduce.reasoning.distinct.houses import Layout
from deduce.reasoning.fillings.dealing import Holding, sight_masks
from deduce.reasoning.fillings.filling import Fillable, Filling, Obstacle, keeping_apart, labels, pairs_in_sight
from deduce.reasoning.sums.combinations import Addends, Combination, Terms, balancing, pair_fits, supply
from deduce.reasoning.sums.obstacles import sum_obstacle

# Where the combinations of a demand must be found by trying each.
_MOST_TRIED = 3100


class Calculation(Fillable):
    """Unlike what is left of a sum, it keeps its written digits, so that a combination shows the whole arithmetic."""

    def __init__(self, rules: WrittenRules, layout: Layout, demand: Demand, cells: Sequence[int]) -> None:
        super().__init__(layout, cells)
        self.source = demand
        self._rules = rules

    @cached_property
    def terms(self) -> Terms:
        return Terms((1,) * len(self.cells), pairs_in_sight(self.layout, self.cells))

    @cached_property
    def sees(self) -> Masks:
        return sight_masks(len(self.cells), self.terms.apart)

    def rest(self, state: State) -> Fillable:
        return self

    def subject(self) -> Place:
        return place_of(self._rules, self.source)

    def demand(self) -> Sequence[Words]:
        return saying_of(self._rules, self.source)

    def grounds(self, masks: Sequence[int]) -> Grounds:
        return self.source.grounds + keeping_apart(self.layout, self.cells, masks, self.terms.apart)


class Balance(Calculation):
    """Some digits add up to the same as some others, or to `extra` more."""

    def __init__(
        self, rules: WrittenRules, layout: Layout, demand: Demand, added: list[int], taken: list[int], extra: int
    ) -> None:
        super().__init__(rules, layout, demand, [*added, *taken])
        self._extra = extra
        self._sign = " - " if extra else " = "
        self._sides = self._side(added), self._side(taken)

    def _side(self, cells: Sequence[int]) -> Addends:
        terms = Terms((1,) * len(cells), pairs_in_sight(self.layout, cells))
        return Addends(tuple(map(self.cells.index, cells)), terms)

    def fillings(self, masks: Sequence[int]) -> Sequence[Filling] | None:
        return balancing(*self._sides, self._extra, tuple(masks), self._sign)

    def obstacle(self, masks: Sequence[int]) -> Obstacle | None:
        return sum_obstacle(self.layout.digits, self.cells, *self._sides, self._extra, tuple(masks), self._sign)


@cache
def _factorings(number: int, size: int, largest: int) -> list[Combination]:
    if not size:
        return [()] if number == 1 else []
    return sorted(
        (*smaller, digit)
        for digit in range(1, largest + 1)
        if number % digit == 0 and number <= digit**size
        for smaller in _factorings(number // digit, size - 1, digit)
    )


class Unordered(Calculation):
    """It matters which digits the cells hold, and not which cell has which."""

    def __init__(self, rules: WrittenRules, layout: Layout, demand: Demand) -> None:
        super().__init__(rules, layout, demand, sorted(demand.test.variables))
        self.result: Result | None = result_in(demand.test)
        self._known: dict[Masks, list[Filling] | None] = {}

    @property
    def is_product(self) -> bool:
        return self.result is not None and self.result.operation is Operation.PRODUCT

    @property
    def can_list(self) -> bool:
        size = len(self.cells)
        return self.is_product or comb(self.layout.digits.side + size - 1, size) <= _MOST_TRIED

    @cached_property
    def _combinations(self) -> list[Combination]:
        digits, test = self.layout.digits, self.source.test
        if self.result and self.is_product:
            return _factorings(self.result.number, len(self.cells), digits.side)
        return [
            chosen
            for chosen in combinations_with_replacement(digits.values, len(self.cells))
            if test.truth({cell: 1 << digit for cell, digit in zip(self.cells, chosen, strict=True)})
        ]

    def _label(self, digits: Combination) -> str:
        if self.is_product:
            return "x".join(map(str, digits))
        if self.result and len(digits) == 2:
            smaller, larger = digits
            sign = "-" if self.result.operation is Operation.DIFFERENCE else "/"
            return f"{larger}{sign}{smaller}"
        return ("+" if "sum" in self.source.part.ops else "&").join(map(str, digits))

    def _offered(self, masks: Masks) -> Iterator[Combination]:
        """Those that have the written digits, and otherwise only what is pencilled in one cell or another."""
        fixed, offered = map(Counter, supply(self.terms, masks))
        free = [mask for mask in masks if mask.bit_count() > 1]
        missing = ~mask_of([*fixed, *offered])
        for digits in self._combinations:
            if mask_of(digits) & missing:
                continue
            rest = Counter(digits) - fixed
            is_on_offer = rest.total() == len(free) and rest <= offered
            if is_on_offer and (len(free) != 2 or pair_fits(tuple(rest.elements()), *free)):
                yield digits

    def fillings(self, masks: Sequence[int]) -> Sequence[Filling] | None:
        key = tuple(masks)
        if key not in self._known:
            found = [*islice(self._offered(key), MOST_CASES + 1)] if all(key) else []
            self._known[key] = [self._filling(each, key) for each in found] if len(found) <= MOST_CASES else None
        return self._known[key]

    def _filling(self, digits: Combination, masks: Masks) -> Filling:
        uses, holding = mask_of(digits), Holding(tuple(range(len(masks))), digits)
        return Filling(self._label(digits), tuple(mask & uses for mask in masks), uses, (holding,))

    def obstacle(self, masks: Sequence[int]) -> Obstacle | None:
        if self.fillings(masks) != []:
            return None
        return Obstacle(1, lambda: self._trouble(tuple(masks)))

    def _trouble(self, masks: Masks) -> Words:
        fixed, offered = supply(self.terms, masks)
        free = [cell for cell, mask in zip(self.cells, masks, strict=True) if mask.bit_count() > 1]
        others = Phrase(self.layout.digits.at(free, PATTERN))
        if not free:
            return Clause(self._label(tuple(sorted(fixed))), "not do")
        if len(free) <= 2:
            nothing = f"no {'digit' if len(free) == 1 else 'pair'} that is left there does"
        else:
            nothing = f"no {count(len(free))} of {listing(offered)} do"
        if not (self.result and self.is_product):
            if not fixed:
                return nothing
            return Phrase(Clause(others, "must go", "with", listing(sorted(fixed))), ", and", nothing)
        lacking, remainder = divmod(self.result.number, prod(fixed))
        if remainder:
            return Clause("x".join(map(str, fixed)), "not divide", self.result.number)
        if len(free) == 1:
            return Clause(others, "must be", lacking)
        return Phrase(Clause(others, "must multiply", "to", lacking), ", and", nothing)

    def demand(self) -> Sequence[Words]:
        if not self.result:
            return super().demand()
        number, is_pair = self.result.number, len(self.cells) == 2
        if self.is_product:
            wanted = f"{count(len(self.cells))} digits that multiply to {number}"
        elif self.result.operation is Operation.QUOTIENT:
            times = "twice" if number == 2 else f"{number} times"
            wanted = f"one digit to be {times} the other" if is_pair else f"a largest digit {times} its smallest"
        elif is_pair:
            wanted = f"two digits that differ by {number}"
        else:
            wanted = f"a largest digit {number} above its smallest"
        return [needing(self.subject(), wanted)]

    def gist(self, fillings: Sequence[Filling]) -> Words | None:
        return Clause(self.subject(), "be", labels(fillings)) if self.result else None
