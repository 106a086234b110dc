"""Cells that must have different digits. A cell is known by its index."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from deduce.engine.facts import bits, union
from deduce.reasoning.digitsets import Masks, highest, lowest
from deduce.reasoning.fillings.dealing import Apart


def cliques(cells: Iterable[int], apart: Collection[Apart]) -> list[list[int]]:
    """The cells, in groups whose members must all differ. The largest that is found comes first."""
    left, found = list(cells), []
    while left:
        largest = max((_clique_from(first, left, apart) for first in left), key=len)
        found.append(sorted(largest))
        left = [cell for cell in left if cell not in largest]
    return found


def _clique_from(first: int, cells: Sequence[int], apart: Collection[Apart]) -> list[int]:
    clique = [first]
    for cell in cells:
        if all((cell, member) in apart or (member, cell) in apart for member in clique):
            clique.append(cell)
    return clique


@lru_cache(maxsize=50_000)
def extreme_digits(masks: Masks, is_most: bool) -> tuple[int, ...]:
    """The different digits, one for each cell, that have the least or the greatest total.

    It takes each digit in turn that can still be given a cell of its own, if need be by moving the others. That is
    safe: a digit taken early never costs a better one later, since the sets that can be dealt form a matroid.
    """
    digit_in: dict[int, int] = {}

    def give_a_cell(digit: int, tried: set[int]) -> bool:
        for cell, mask in enumerate(masks):
            if mask >> digit & 1 and cell not in tried:
                tried.add(cell)
                if cell not in digit_in or give_a_cell(digit_in[cell], tried):
                    digit_in[cell] = digit
                    return True
        return False

    chosen = tuple(digit for digit in sorted(bits(union(masks)), reverse=is_most) if give_a_cell(digit, set()))
    return chosen if len(chosen) == len(masks) else tuple(map(highest if is_most else lowest, masks))
