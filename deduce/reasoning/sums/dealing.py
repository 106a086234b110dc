"""Giving different digits to cells that see one another. A cell is known by its index."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from deduce.engine.facts import bits, union
from deduce.reasoning.digitsets import Masks, highest, lowest

# Two cells that must differ, the lower first.
Apart = tuple[int, int]

_MOST_DIGITS_DEALT = 10


def dealt(digits: int, masks: Sequence[int]) -> Masks:
    """What each cell takes in some way of giving them different ones of these digits; nothing, if there is no way."""
    options = [[1 << digit for digit in bits(mask & digits)] for mask in masks]
    # Forwards: the sets of digits that the first cells can use up.
    used_up = [{0}]
    for choices in options:
        used_up.append({used | bit for used in used_up[-1] for bit in choices if not used & bit})
    # Backwards: a cell can take a digit if that leads from such a set to one that the later cells can finish.
    takes = []
    finishing = used_up.pop()
    for choices, before in zip(options[::-1], used_up[::-1], strict=True):
        moves = [(used ^ bit, bit) for used in finishing for bit in choices if used & bit and used ^ bit in before]
        takes.append(union(bit for _, bit in moves))
        finishing = {used for used, _ in moves}
    return tuple(takes[::-1]) if finishing else ()


@lru_cache(maxsize=100_000)
def all_different(masks: Masks) -> Masks:
    """The same, with any digits. Where those are too many to deal, it rules nothing out."""
    is_few = len(masks) > 1 and union(masks).bit_count() <= _MOST_DIGITS_DEALT
    return dealt(union(masks), masks) if is_few else masks


def dealt_within(groups: Iterable[Sequence[int]], masks: Sequence[int]) -> Masks:
    """The same, where only the cells within each group must differ."""
    if not all(masks):
        return ()
    takes = list(masks)
    for group in groups:
        found = all_different(tuple(takes[cell] for cell in group))
        if not found:
            return ()
        for cell, mask in zip(group, found, strict=True):
            takes[cell] = mask
    return tuple(takes)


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
