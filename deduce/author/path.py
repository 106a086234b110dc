"""Where a solve's path bends, and how much rests on each bend."""

from collections.abc import Sequence
from typing import NamedTuple

from deduce.explain.bottlenecks import bottlenecks
from deduce.explain.outline import way_in
from deduce.explain.slicing import Entry


class Bend(NamedTuple):
    entry: Entry
    # How many steps rest on it, directly or not.
    followers: int


def bends(shown: Sequence[Entry]) -> tuple[Bend, list[Bend]]:
    """The break-in, and the bottlenecks after it."""
    break_in = way_in(shown)
    later = [_bend(entry, shown) for entry in bottlenecks(shown) if entry is not break_in]
    return _bend(break_in, shown), later


def _bend(entry: Entry, shown: Sequence[Entry]) -> Bend:
    # One pass is enough, since a step is shown after all that it rests on.
    reached = {entry}
    for later in shown:
        if not reached.isdisjoint(later.rests_on):
            reached.add(later)
    return Bend(entry, len(reached) - 1)
