"""Clues that make two sums equal, or one sum a number: arrows, little killers, region sums and zippers."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple

from deduce.engine.clauses import ClauseSink
from deduce.mechanics.variants.automaton import add_automaton
from deduce.mechanics.variants.clue import Clue, Source
from deduce.reasoning.digitsets import Masks
from deduce.reasoning.distinct.houses import Layout
from deduce.reasoning.fillings.filling import Filling, merged, pairs_in_sight
from deduce.reasoning.sums.combinations import Terms, by_total


class Side:
    """Cells that are added up; or, if it `is_number`, read as a decimal number."""

    def __init__(self, layout: Layout, cells: Sequence[int], is_number: bool = False) -> None:
        self.cells = tuple(cells)
        self.weights = tuple(10**power if is_number else 1 for power in reversed(range(len(cells))))
        self._layout = layout

    @cached_property
    def terms(self) -> Terms:
        """Which cells see each other is known only once every clue has been read."""
        return Terms(self.weights, pairs_in_sight(self._layout, self.cells))


class _Balance(NamedTuple):
    """A total for the first side, and the combinations of each side that suit it."""

    total: int
    first: list[Filling]
    second: list[Filling]


class Equation(Clue):
    """The first side comes to `extra` more than the second, which may have no cells."""

    def __init__(self, source: Source, first: Side, second: Side, extra: int = 0) -> None:
        super().__init__(source, [*first.cells, *second.cells])
        self.sides = first, second
        self.extra = extra
        self._signed = [*first.weights, *(-weight for weight in second.weights)]

    def holds(self, digits: Sequence[int]) -> bool:
        return sum(weight * digit for weight, digit in zip(self._signed, digits, strict=True)) == self.extra

    def add_clauses(self, sink: ClauseSink) -> None:
        add_automaton(sink, self, 0, lambda total, index, digit: total + self._signed[index] * digit, self.extra)

    def split(self, masks: Sequence[int]) -> tuple[Masks, Masks]:
        """Those of each side."""
        size = len(self.sides[0].cells)
        return tuple(masks[:size]), tuple(masks[size:])

    def _balances(self, masks: Masks) -> list[_Balance] | None:
        first, second = (by_total(side.terms, own) for side, own in zip(self.sides, self.split(masks), strict=True))
        if first is None or second is None:
            return None
        totals = [total for total in sorted(first) if total - self.extra in second]
        return [_Balance(total, first[total], second[total - self.extra]) for total in totals]

    def fine_fillings(self, masks: Masks) -> Iterator[Filling] | None:
        balances = self._balances(masks)
        return None if balances is None else self._each_combination(balances)

    def _each_combination(self, balances: Sequence[_Balance]) -> Iterator[Filling]:
        for balance in balances:
            for one, other in product(balance.first, balance.second):
                if takes := self.dealt(one.takes + other.takes):
                    label = f"{one.label} = {other.label}" if other.label else one.label
                    yield Filling(label, takes, one.uses | other.uses)

    def coarse_fillings(self, masks: Masks) -> Iterator[Filling] | None:
        balances = self._balances(masks) if self.sides[1].cells else None
        return None if balances is None else map(_any_combination, balances)


def _any_combination(balance: _Balance) -> Filling:
    [one], [other] = merged("", balance.first), merged("", balance.second)
    return Filling(f"a total of {balance.total}", one.takes + other.takes, one.uses | other.uses)
