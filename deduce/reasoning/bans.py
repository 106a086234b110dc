"""Cases that are too many to take one by one, as `cases.py` does. One reason, a ban, rules out a whole set of them.

A set of cases is a bit mask over the list of them all.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Protocol, TypeVar

from deduce.engine.argument import Grounds


class RulesOut(Protocol):
    @property
    def mask(self) -> int: ...


class Ban:
    """Its `grounds` rule out the cases in `mask`."""

    # The sentences that it takes to tell.
    weight = 1

    def __init__(self, mask: int, grounds: Grounds) -> None:
        self.mask = mask
        self.grounds = grounds


Reason = TypeVar("Reason", bound=RulesOut)
SomeBan = TypeVar("SomeBan", bound=Ban)


def ruled_out(reasons: Iterable[RulesOut]) -> int:
    mask = 0
    for reason in reasons:
        mask |= reason.mask
    return mask


def few_covering(cases: int, reasons: Sequence[Reason]) -> list[Reason]:
    """A few of the reasons, the widest first, that rule out all the cases. The reasons must be enough for that."""
    chosen = []
    while cases:
        chosen.append(max(reasons, key=lambda reason: (reason.mask & cases).bit_count()))
        cases &= ~chosen[-1].mask
    return chosen


def fewest_covering(cases: int, bans: Sequence[SomeBan], most_weight: int) -> list[SomeBan] | None:
    """The fewest bans that rule out all the cases, and of those the shortest to tell. None if that is too long."""

    def widest_first(ban: Ban) -> tuple[int, int, int]:
        return -(ban.mask & cases).bit_count(), ban.weight, len(ban.grounds.premises)

    def length(chosen: Sequence[Ban]) -> tuple[int, int]:
        return sum(ban.weight for ban in chosen), sum(len(ban.grounds.premises) for ban in chosen)

    useful: list[SomeBan] = []
    for ban in sorted(bans, key=widest_first):
        share = ban.mask & cases
        if share and not any(share & ~kept.mask == 0 and kept.weight <= ban.weight for kept in useful):
            useful.append(ban)
    for size in range(most_weight + 1):
        covers = [
            chosen
            for chosen in combinations(useful, size)
            if cases & ~ruled_out(chosen) == 0 and sum(ban.weight for ban in chosen) <= most_weight
        ]
        if covers:
            best = min(covers, key=length)
            return [ban for ban in bans if ban in best]
    return None
