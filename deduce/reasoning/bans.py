"""Cases that are too many to take one by one, as `cases.py` does. One reason, a ban, rules out a whole set of them.

A set of cases is a bit mask over the list of them all.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import Protocol, TypeVar

from deduce.engine.argument import Argument, Grounds
from deduce.engine.english import MOST_CASES
from deduce.engine.facts import Fact
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Argue, Finding


class RulesOut(Protocol):
    @property
    def mask(self) -> int: ...


class Ban:
    """Its `grounds` rule out the cases in `mask`."""

    # The cases that a reader goes through to check it: one for itself, and any that its reason goes through.
    weight = 1
    # How far its reason is followed, such as round a loop.
    length = 0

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


def covers(cases: int, bans: Sequence[SomeBan], most_weight: int) -> Iterator[Sequence[SomeBan]]:
    """Each of the smallest sets of bans that rule out all the cases, and weigh no more than this."""
    useful = [ban for ban in bans if ban.mask & cases]
    if cases & ~ruled_out(useful):
        return
    for size in range(most_weight + 1):
        is_found = False
        for chosen in combinations(useful, size):
            if cases & ~ruled_out(chosen) == 0 and sum(ban.weight for ban in chosen) <= most_weight:
                is_found = True
                yield chosen
        if is_found:
            return


def load_of(bans: Sequence[Ban], listed: int) -> Load:
    """`listed` counts the cases that a step goes through besides the one for each ban."""
    return Load(cases=listed + sum(ban.weight for ban in bans), length=sum(ban.length for ban in bans))


def weighed(conclusions: Sequence[Fact], argue: Argue, load: Load) -> Finding | None:
    """Nothing, if there are more cases than a reader can hold."""

    def counted(state: State, wanted: Sequence[Fact]) -> Argument:
        argument = argue(state, wanted)
        argument.cases = load.cases
        return argument

    return Finding(conclusions, counted, load) if load.cases <= MOST_CASES else None
