"""The least and the most that some cells can add up to."""

from collections.abc import Sequence
from itertools import combinations

from deduce.reasoning.count import Span, added
from deduce.reasoning.digitsets import highest, lowest
from deduce.reasoning.fillings.dealing import Apart
from deduce.reasoning.sums.combinations import Terms, groups
from deduce.reasoning.sums.differing import extreme_digits


def room_for_each(total: int, signs: Sequence[int], masks: Sequence[int]) -> list[Span]:
    """What each cell must be within, if the others, each taken by itself, are to make up the total."""
    parts = [_signed(sign, Span(lowest(mask), highest(mask))) for sign, mask in zip(signs, masks, strict=True)]
    whole = added(parts)
    rooms = [Span(total - (whole.most - part.most), total - (whole.least - part.least)) for part in parts]
    return list(map(_signed, signs, rooms))


def _signed(sign: int, span: Span) -> Span:
    return span if sign > 0 else Span(-span.most, -span.least)


def extreme_terms(terms: Terms, masks: Sequence[int], is_most: bool, without: int | None = None) -> list[int]:
    """The terms of the least or greatest total, perhaps `without` one cell. No weight may be negative.

    Cells that must differ can't all have the same extreme digit.
    """
    if terms.is_number:
        extreme = highest if is_most else lowest
        return [weight * extreme(masks[cell]) for cell, weight in enumerate(terms.weights) if cell != without]
    by_group = [tuple(masks[cell] for cell in group) for group in groups(terms, without)]
    return [digit for own in by_group for digit in extreme_digits(own, is_most)]


def apart_for_extreme(terms: Terms, masks: Sequence[int], is_most: bool, without: int | None = None) -> list[Apart]:
    """The cells that must differ for `extreme_terms` to hold."""
    pairs: list[Apart] = []
    for group in () if terms.is_number else groups(terms, without):
        own = tuple(masks[cell] for cell in group)
        if sum(extreme_digits(own, is_most)) != sum(map(highest if is_most else lowest, own)):
            pairs += combinations(group, 2)
    return pairs
