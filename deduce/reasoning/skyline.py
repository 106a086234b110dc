"""How many towers can be seen along a line, by counts that a reader can check. A taller tower hides those behind it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deduce.engine.facts import bits, union
from deduce.reasoning.digitsets import highest, lowest


class View(NamedTuple):
    """The towers at some `places`, and those of some `heights` besides."""

    places: Sequence[int]
    heights: Sequence[int]
    # In a view that is the most possible: places that can't show. In one that is the least: those of its `places`
    # that may be hidden, but only by a tower that shows in their stead.
    doubtful: Sequence[int] = ()

    @property
    def size(self) -> int:
        return len(self.places) + len(self.heights)


def _above(mask: int, height: int) -> int:
    return mask >> height + 1 << height + 1


def seen(heights: Sequence[int]) -> int:
    tallest = count = 0
    for height in heights:
        if height > tallest:
            tallest, count = height, count + 1
    return count


def most_seen(masks: Sequence[int], needs: int) -> View:
    """The places that can show, up to some point, and then one tower of each greater height.

    `needs` are the heights that the line must hold.
    """
    behind = [0] * (len(masks) + 1)
    for place in reversed(range(len(masks))):
        behind[place] = behind[place + 1] | masks[place]
    best = View((), bits(_above(behind[0], 0)))
    places: list[int] = []
    hidden: list[int] = []
    floor = 0
    for place, mask in enumerate(masks):
        if _above(mask, floor):
            places.append(place)
        else:
            hidden.append(place)
        # A height that has no place further on has been passed.
        floor = max(floor, lowest(mask), highest(needs & ~behind[place + 1]))
        taller = _above(behind[place + 1], floor)
        if len(places) + taller.bit_count() < best.size:
            best = View([*places], bits(taller), [*hidden])
    return best


def least_seen(masks: Sequence[int], needs: int) -> View:
    """Places that each top all that was counted before, and heights that must stand in front of all taller ones."""
    showing = 0
    for height in bits(needs):
        last = max((place for place, mask in enumerate(masks) if mask >> height & 1), default=0)
        if not _above(union(masks[:last]), height):
            showing |= 1 << height
    best = View((), bits(showing))
    places: list[int] = []
    doubtful: list[int] = []
    counted = ceiling = 0
    for place, mask in enumerate(masks):
        before, ceiling = ceiling, max(ceiling, highest(mask))
        if lowest(mask) > counted:
            places.append(place)
            if lowest(mask) <= before:
                doubtful.append(place)
            counted = ceiling
            # One that is seen for itself is another tower than any of a height that it can't have.
            others = _above(showing, ceiling) if doubtful else showing & ~union(masks[each] for each in places)
            if len(places) + others.bit_count() > best.size:
                best = View([*places], bits(others), [*doubtful])
    return best


def orders(masks: Sequence[int], are_distinct: bool, used: int = 0) -> Iterator[tuple[int, ...]]:
    """Every way to give each place a height."""
    if not masks:
        yield ()
        return
    for height in bits(masks[0] & ~used):
        taken = used | 1 << height if are_distinct and height else used
        yield from ((height, *rest) for rest in orders(masks[1:], are_distinct, taken))
