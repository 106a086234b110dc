"""The combinations of digits that some cells could add up."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, product
from math import comb, prod
from typing import NamedTuple

from deduce.engine.facts import bits, union
from deduce.reasoning.digitsets import Masks, highest, mask_of
from deduce.reasoning.fillings.filling import Filling
from deduce.reasoning.sums.dealing import Apart, dealt

# Past these, a person would not begin on a list.
_MOST_COMBINATIONS = 40
_MOST_CELLS_THAT_MAY_REPEAT = 4
_MOST_DIGITS_COMBINED = 9
_MOST_TRIED = 3000

# A combination's digits, with those that each cell could take in it.
_Takes = dict[tuple[int, ...], Masks]


class Terms(NamedTuple):
    """How some cells are added up. A weight is 1, -1 for a cell that is taken away, or 10 for a digit of tens."""

    weights: tuple[int, ...]
    apart: tuple[Apart, ...]

    @property
    def is_plain(self) -> bool:
        """Whether the order of the digits does not matter."""
        return all(weight == 1 for weight in self.weights)

    @property
    def is_number(self) -> bool:
        return any(weight > 1 for weight in self.weights)

    @property
    def all_differ(self) -> bool:
        return len(self.apart) == comb(len(self.weights), 2)

    def total(self, digits: Sequence[int]) -> int:
        return sum(weight * digit for weight, digit in zip(self.weights, digits, strict=True))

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


@lru_cache(maxsize=50_000)
def making(total: int, terms: Terms, masks: Masks) -> list[Filling] | None:
    """The combinations that make the total, or None if they are too many to go through."""
    if terms.is_plain and terms.all_differ:
        available = union(masks)
        sets = [digits for digits in digit_sets(len(masks), total, highest(available)) if not digits & ~available]
        return None if len(sets) > _MOST_COMBINATIONS else _labelled(terms, _deal_each(sets, masks))
    if len(masks) > _MOST_CELLS_THAT_MAY_REPEAT:
        return None
    found = _gather(terms, _completed(total, terms, masks))
    return None if len(found) > _MOST_COMBINATIONS else _labelled(terms, dict(sorted(found.items())))


@lru_cache(maxsize=50_000)
def by_total(terms: Terms, masks: Masks) -> dict[int, list[Filling]] | None:
    """All the combinations, where the total is not known; or None if they are too many to go through."""
    available = bits(union(masks))
    if masks and terms.is_plain and terms.all_differ and len(available) <= _MOST_DIGITS_COMBINED:
        found = _deal_each(map(mask_of, combinations(available, len(masks))), masks)
    elif prod(mask.bit_count() for mask in masks) <= _MOST_TRIED:
        found = _gather(terms, product(*map(bits, masks)))
    else:
        return None
    totals: dict[int, list[Filling]] = {}
    for digits, filling in zip(found, _labelled(terms, found), strict=True):
        totals.setdefault(terms.total(digits), []).append(filling)
    return totals


def _deal_each(sets: Iterable[int], masks: Masks) -> _Takes:
    found = {}
    for digits in sets:
        if all(mask & digits for mask in masks) and (takes := dealt(digits, masks)):
            found[tuple(bits(digits))] = takes
    return found


def _completed(total: int, terms: Terms, masks: Masks) -> Iterator[tuple[int, ...]]:
    """Each choice for the other cells leaves one digit for the last."""
    *weights, last_weight = terms.weights
    for start in product(*map(bits, masks[:-1])):
        last, remainder = divmod(total - sum(map(int.__mul__, weights, start)), last_weight)
        if last > 0 and not remainder and masks[-1] >> last & 1:
            yield (*start, last)


def _gather(terms: Terms, choices: Iterable[tuple[int, ...]]) -> _Takes:
    """Choices of a digit for each cell, less those with a repeat, under the combination that each is an order of."""
    found: _Takes = {}
    is_plain, nothing = terms.is_plain, (0,) * len(terms.weights)
    for digits in choices:
        if all(digits[one] != digits[other] for one, other in terms.apart):
            combination = tuple(sorted(digits)) if is_plain else digits
            before = found.get(combination, nothing)
            found[combination] = tuple(mask | 1 << digit for mask, digit in zip(before, digits, strict=True))
    return found


def _labelled(terms: Terms, found: _Takes) -> list[Filling]:
    return [Filling(terms.written(digits), takes, mask_of(digits)) for digits, takes in found.items()]
