"""Cells with a known total, and the combinations of digits that could make it. A set of digits is a bit mask."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

from deduce.engine.facts import bits, union
from deduce.engine.state import OPEN, State
from deduce.reasoning.distinct.houses import Layout

_MOST_REPEATING_CELLS = 4
_MOST_WEIGHED = 40

# Each combination's digits, with those that each cell could take in it.
Ways = dict[tuple[int, ...], tuple[int, ...]]


class Sum(NamedTuple):
    """`cells`, less those that are `subtracted`, make `total`. `story` says why, unless it is simply a cage."""

    cells: tuple[int, ...]
    total: int
    clues: tuple[str, ...]
    name: str
    story: tuple[str, ...] = ()
    subtracted: tuple[int, ...] = ()

    def sign(self, cell: int) -> int:
        return -1 if cell in self.subtracted else 1


class Rest(NamedTuple):
    """What is left of a sum once its written digits are taken off."""

    cells: tuple[int, ...]
    signs: tuple[int, ...]
    total: int
    # The pairs, by index, that may hold the same digit.
    repeats: tuple[tuple[int, int], ...]

    @property
    def is_plain(self) -> bool:
        """Whether the order of a combination does not matter."""
        return len(set(self.signs)) == 1


def rest_of(whole: Sum, layout: Layout, state: State) -> Rest:
    placed = state.placed
    cells = tuple(cell for cell in whole.cells if placed[cell] == OPEN)
    total = whole.total - sum(whole.sign(cell) * placed[cell] for cell in whole.cells if placed[cell] != OPEN)
    signs = tuple(map(whole.sign, cells))
    if 1 not in signs and cells:
        signs, total = (1,) * len(cells), -total
    pairs = combinations(range(len(cells)), 2) if whole.story else ()
    return Rest(cells, signs, total, tuple((i, j) for i, j in pairs if not layout.sees[cells[i]] >> cells[j] & 1))


@cache
def digit_sets(size: int, total: int, side: int) -> list[int]:
    return [sum(1 << d for d in digits) for digits in combinations(range(1, side + 1), size) if sum(digits) == total]


def ways_to_make(rest: Rest, masks: Sequence[int]) -> Ways | None:
    """None if there are too many to weigh."""
    return _ways(rest.signs, rest.total, rest.repeats, tuple(masks))


@lru_cache(maxsize=50_000)
def _ways(
    signs: tuple[int, ...], total: int, repeats: tuple[tuple[int, int], ...], masks: tuple[int, ...]
) -> Ways | None:
    if not repeats and -1 not in signs:
        available = union(masks)
        sets = [found for found in digit_sets(len(masks), total, available.bit_length() - 1) if not found & ~available]
        if len(sets) > _MOST_WEIGHED:
            return None
        return {tuple(bits(found)): takes for found in sets if (takes := arranged(found, masks))}
    if len(masks) > _MOST_REPEATING_CELLS:
        return None
    ways: Ways = {}
    differing = [pair for pair in combinations(range(len(masks)), 2) if pair not in repeats]
    for start in product(*map(bits, masks[:-1])):
        last = (total - sum(sign * digit for sign, digit in zip(signs, start, strict=False))) * signs[-1]
        digits = (*start, last)
        if last > 0 and masks[-1] >> last & 1 and all(digits[i] != digits[j] for i, j in differing):
            key = digits if -1 in signs else tuple(sorted(digits))
            before = ways.get(key, (0,) * len(digits))
            ways[key] = tuple(mask | 1 << digit for mask, digit in zip(before, digits, strict=True))
            if len(ways) > _MOST_WEIGHED:
                return None
    return ways


def arranged(digits: int, masks: Sequence[int]) -> tuple[int, ...]:
    """The digits that each cell takes in some way of dealing them out; nothing, if there is no way."""
    options = [[1 << digit for digit in bits(mask & digits)] for mask in masks]
    dealt = [{0}]
    for choices in options:
        dealt.append({used | bit for used in dealt[-1] for bit in choices if not used & bit})
    takes, finishing = [], dealt.pop()
    for choices, before in zip(options[::-1], dealt[::-1], strict=True):
        moves = [(used ^ bit, bit) for used in finishing for bit in choices if used & bit and used ^ bit in before]
        takes.append(union(bit for _, bit in moves))
        finishing = {used for used, _ in moves}
    return tuple(takes[::-1]) if finishing else ()


def bounds(rest: Rest, masks: Sequence[int], index: int) -> tuple[int, int]:
    """The least and most that all the cells but one can make, each taken by itself."""
    least = most = 0
    for other, (sign, mask) in enumerate(zip(rest.signs, masks, strict=True)):
        if other != index:
            ends = sorted((sign * ((mask & -mask).bit_length() - 1), sign * (mask.bit_length() - 1)))
            least, most = least + ends[0], most + ends[1]
    return least, most
