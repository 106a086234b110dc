"""The combinations of digits that some cells could add up, as a person would list them.

A list has every combination of the digits that are pencilled in one cell or another. Whether those can be shared out
among the cells is left to `fillings/dealing.py`, which can say why not.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, islice
from typing import NamedTuple

from deduce.engine.english import MOST_CASES
from deduce.engine.facts import bits, union
from deduce.reasoning.digitsets import Masks, highest, lowest, mask_of
from deduce.reasoning.fillings.dealing import Apart, Holding
from deduce.reasoning.fillings.filling import Filling
from deduce.reasoning.sums.differing import cliques

Combination = tuple[int, ...]


class Terms(NamedTuple):
    """How some cells are added up. A weight is 1, -1 for a cell that is taken away, or 10 for a digit of tens."""

    weights: tuple[int, ...]
    apart: tuple[Apart, ...]

    @property
    def is_number(self) -> bool:
        return any(weight > 1 for weight in self.weights)

    def written(self, terms: Iterable[object], space: str = "") -> str:
        """Such as "3+9", "17", or with a `space`, "r1c1 - r2c5"."""
        if self.is_number:
            return "".join(map(str, terms))
        weighted = list(zip(self.weights, terms, strict=True))
        added = f"{space}+{space}".join(str(term) for weight, term in weighted if weight > 0)
        return added + "".join(f"{space}-{space}{term}" for weight, term in weighted if weight < 0)


@cache
def different_digits(size: int) -> Terms:
    return Terms((1,) * size, tuple(combinations(range(size), 2)))


@cache
def digit_sets(size: int, total: int, highest_digit: int) -> list[int]:
    """Every set of so many different digits that makes the total."""
    return [mask_of(digits) for digits in combinations(range(1, highest_digit + 1), size) if sum(digits) == total]


@lru_cache(maxsize=10_000)
def groups(terms: Terms, without: int | None = None) -> list[list[int]]:
    """The cells, perhaps `without` one, in groups whose members must all differ."""
    return cliques((cell for cell in range(len(terms.weights)) if cell != without), set(terms.apart))


def supply(terms: Terms, masks: Masks) -> tuple[list[int], list[int]]:
    """The digits of the cells that have only one; and those for the others, each as often as it could be used."""
    fixed: list[int] = []
    offered: list[int] = []
    for group in groups(terms):
        known = [masks[cell] for cell in group if masks[cell].bit_count() == 1]
        fixed += map(highest, known)
        offered += bits(union([masks[cell] for cell in group]) & ~union(known))
    return fixed, sorted(offered)


def choices(offered: Sequence[int], size: int, total: int) -> Iterator[Combination]:
    """Each way to make the total with so many of these rising digits."""
    if not size:
        if not total:
            yield ()
        return
    if len(offered) < size or total > sum(offered[-size:]):
        return
    for index in range(len(offered) - size + 1):
        digit = offered[index]
        if sum(offered[index : index + size]) > total:
            return
        if not index or digit != offered[index - 1]:
            for rest in choices(offered[index + 1 :], size - 1, total - digit):
                yield (digit, *rest)


@lru_cache(maxsize=100_000)
def _making(total: int, terms: Terms, masks: Masks) -> list[Combination]:
    """It stops once they are too many."""
    if terms.is_number:
        leading, *later = terms.weights
        digits = (total // leading, *(total // weight % 10 for weight in later))
        fits = all(digit > 0 and mask >> digit & 1 for digit, mask in zip(digits, masks, strict=True))
        return [digits] if fits else []
    fixed, offered = supply(terms, masks)
    found = choices(offered, len(masks) - len(fixed), total - sum(fixed))
    if len(masks) - len(fixed) == 2:
        # Two cells are read straight off their marks.
        first, second = (mask for mask in masks if mask.bit_count() > 1)
        found = (pair for pair in found if pair_fits(pair, first, second))
    return [tuple(sorted([*fixed, *chosen])) for chosen in islice(found, MOST_CASES + 1)]


def pair_fits(pair: Combination, first: int, second: int) -> bool:
    low, high = pair
    return bool((first >> low & second >> high | first >> high & second >> low) & 1)


def _totals(terms: Terms, masks: Masks) -> range:
    least = sum(weight * lowest(mask) for weight, mask in zip(terms.weights, masks, strict=True))
    most = sum(weight * highest(mask) for weight, mask in zip(terms.weights, masks, strict=True))
    return range(least, most + 1)


class Addends(NamedTuple):
    """One side of an equation: some of a fillable's cells, by their indexes. No weight is negative."""

    cells: tuple[int, ...]
    terms: Terms


@lru_cache(maxsize=50_000)
def balancing(first: Addends, second: Addends, extra: int, masks: Masks, sign: str) -> list[Filling] | None:
    """The ways for the first side to be `extra` more than the second, or None if they are too many.

    A label has the `sign` between its two sides.
    """
    if not all(masks):
        return []
    own, other = (tuple(masks[cell] for cell in side.cells) for side in (first, second))
    reach, fillings = _totals(first.terms, own), []
    for total in _totals(second.terms, other):
        if total + extra not in reach:
            continue
        for across in _making(total, second.terms, other):
            for digits in _making(total + extra, first.terms, own):
                label = first.terms.written(digits)
                if across:
                    label += sign + second.terms.written(across).replace("+", " - " if "-" in sign else "+")
                fillings.append(_filling(label, masks, [(first, digits), (second, across)]))
                if len(fillings) > MOST_CASES:
                    return None
    return fillings


def _filling(label: str, masks: Masks, sides: Sequence[tuple[Addends, Combination]]) -> Filling:
    takes, holdings, uses = list(masks), [], 0
    for side, digits in sides:
        uses |= mask_of(digits)
        for cell, digit in zip(side.cells, digits, strict=True):
            takes[cell] &= 1 << digit if side.terms.is_number else mask_of(digits)
        if len(digits) > 1 and not side.terms.is_number:
            holdings.append(Holding(side.cells, digits))
    return Filling(label, tuple(takes), uses, tuple(holdings))
