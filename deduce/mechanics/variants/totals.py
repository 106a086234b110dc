"""Clues that make two sums equal, or one sum a number: arrows, little killers, region sums and zippers."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import combinations, product
from math import prod

from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import bits, union
from deduce.mechanics.variants.clue import Case, Clue, Masks, Source, cliques, different, highest, lowest, merged
from deduce.reasoning.distinct.houses import Layout

_MOST_TRIED = 3000


class Side:
    """Cells that are added up; or, if it `is_number`, read as a decimal number."""

    def __init__(self, layout: Layout, cells: Sequence[int], is_number: bool = False) -> None:
        self.cells = tuple(cells)
        self.weights = tuple(10**power if is_number else 1 for power in reversed(range(len(cells))))
        self._layout = layout

    @cached_property
    def _seeing(self) -> tuple[tuple[int, int], ...]:
        pairs = combinations(range(len(self.cells)), 2)
        return tuple((i, j) for i, j in pairs if self._layout.sees[self.cells[i]] >> self.cells[j] & 1)

    @cached_property
    def _cliques(self) -> list[list[list[int]]]:
        """With each cell left out in turn, and then with none."""
        rests = [[i for i in range(len(self.cells)) if i != skipped] for skipped in range(len(self.cells) + 1)]
        return [
            [[rest[i] for i in clique] for clique in cliques(self._layout, [self.cells[i] for i in rest])]
            for rest in rests
        ]

    def ways(self, masks: Masks) -> dict[int, list[Case]] | None:
        """By their totals."""
        return _ways(self.weights, self._seeing, masks)

    def extreme(self, masks: Masks, is_most: bool, skipped: int = -1) -> list[int]:
        """The terms of its least or greatest total. Cells that see one another can't all have the same extreme."""
        if self.weights and self.weights[0] > 1:
            pairs = enumerate(zip(self.weights, masks, strict=True))
            return [weight * (highest if is_most else lowest)(mask) for i, (weight, mask) in pairs if i != skipped]
        return [d for clique in self._cliques[skipped] for d in _extreme(tuple(masks[i] for i in clique), is_most)]


@lru_cache(maxsize=50_000)
def _extreme(masks: Masks, is_most: bool) -> list[int]:
    """It takes each digit in turn that can still be given a cell of its own."""
    digit_in: dict[int, int] = {}

    def seat(digit: int, tried: set[int]) -> bool:
        for cell, mask in enumerate(masks):
            if mask >> digit & 1 and cell not in tried:
                tried.add(cell)
                if cell not in digit_in or seat(digit_in[cell], tried):
                    digit_in[cell] = digit
                    return True
        return False

    seated = [digit for digit in bits(union(masks))[:: -1 if is_most else 1] if seat(digit, set())]
    return seated if len(seated) == len(masks) else [*map(highest if is_most else lowest, masks)]


@lru_cache(maxsize=50_000)
def _ways(weights: tuple[int, ...], seeing: tuple[tuple[int, int], ...], masks: Masks) -> dict[int, list[Case]] | None:
    found: dict[tuple[int, ...], Masks] = {}
    is_number, pool = bool(weights) and weights[0] > 1, bits(union(masks))
    if not is_number and 2 * len(seeing) == len(masks) * (len(masks) - 1) and len(pool) <= 9:
        for digits in combinations(pool, len(masks)):
            within = tuple(mask & sum(1 << digit for digit in digits) for mask in masks)
            if not masks or (all(within) and (within := different(within))):
                found[digits] = within
    elif prod(map(int.bit_count, masks)) > _MOST_TRIED:
        return None
    else:
        for digits in product(*map(bits, masks)):
            if all(digits[i] != digits[j] for i, j in seeing):
                key = digits if is_number else tuple(sorted(digits))
                found[key] = tuple(m | 1 << d for m, d in zip(found.get(key, (0,) * len(masks)), digits, strict=True))
    ways: dict[int, list[Case]] = {}
    for digits, takes in found.items():
        case = Case(("" if is_number else "+").join(map(str, digits)), takes, union(1 << digit for digit in digits))
        ways.setdefault(sum(weight * digit for weight, digit in zip(weights, digits, strict=True)), []).append(case)
    return ways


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
        self.add_automaton(sink, 0, lambda total, at, digit: total + self._signed[at] * digit, self.extra.__eq__)

    def split(self, masks: Sequence[int]) -> tuple[Masks, Masks]:
        return tuple(masks[: len(self.sides[0].cells)]), tuple(masks[len(self.sides[0].cells) :])

    def _by_total(self, masks: Masks) -> list[tuple[int, list[Case], list[Case]]] | None:
        first, second = (side.ways(own) for side, own in zip(self.sides, self.split(masks), strict=True))
        if first is None or second is None:
            return None
        return [
            (total, first[total], second[total - self.extra]) for total in sorted(first) if total - self.extra in second
        ]

    def fine_cases(self, masks: Masks) -> Iterator[Case] | None:
        if (totals := self._by_total(masks)) is None:
            return None
        pairs = (pair for _, first, second in totals for pair in product(first, second))
        return (
            Case(" = ".join(filter(None, (one.label, other.label))), takes, one.uses | other.uses)
            for one, other in pairs
            if (takes := self.dealt(one.takes + other.takes))
        )

    def coarse_cases(self, masks: Masks) -> Iterator[Case] | None:
        if not self.sides[1].cells or (totals := self._by_total(masks)) is None:
            return None
        sides = ((total, next(merged("", first)), next(merged("", second))) for total, first, second in totals)
        return (
            Case(f"a total of {total}", one.takes + other.takes, one.uses | other.uses) for total, one, other in sides
        )
