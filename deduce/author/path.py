"""Where a solve's path bends, from the graph of which step rests on which."""

from collections.abc import Sequence
from typing import NamedTuple

from deduce.explain.slicing import Entry

_FEW_CHOICES = 2
_SHARE_OF_HARDEST = 0.6
_MOST_BOTTLENECKS = 3


class Bend(NamedTuple):
    entry: Entry
    # How many steps rest on it, directly or not.
    followers: int


def bends(shown: Sequence[Entry]) -> tuple[Bend, list[Bend]]:
    """The break-in, and the bottlenecks: hard steps with few rivals, on which most rests."""
    import networkx

    graph: networkx.DiGraph[Entry] = networkx.DiGraph((earlier, entry) for entry in shown for earlier in entry.rests_on)
    graph.add_nodes_from(shown)
    hard = [entry for entry in shown if not entry.step.rung.routine]
    least = _SHARE_OF_HARDEST * max(entry.step.rung.difficulty for entry in shown)
    first = (hard or shown)[0]
    break_in, *narrow = (
        Bend(entry, len(networkx.descendants(graph, entry)))
        for entry in (
            first,
            *(entry for entry in hard[1:] if entry.choices <= _FEW_CHOICES and entry.step.rung.difficulty >= least),
        )
    )
    narrow.sort(key=lambda bend: -bend.followers * bend.entry.step.rung.difficulty**2)
    chosen = [bend for bend in narrow[:_MOST_BOTTLENECKS] if bend.followers]
    return break_in, sorted(chosen, key=lambda bend: bend.entry.number or 0)
