"""The loop is one piece. What is special to it is that it crosses any neck twice."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice

from deduce.engine.state import OPEN
from deduce.engine.technique import Technique
from deduce.engine.words import Clause, Phrase, Place, Words
from deduce.mechanics.loop.mechanic import SingleLoop
from deduce.mechanics.loop.sides import Clusters
from deduce.reasoning.connected import Bottleneck, Connected, OutOfReach


class _ConnectedLoop(Connected):
    def __init__(self, loop: SingleLoop) -> None:
        super().__init__(loop.links, loop.course.rule, loop.links.nouns.loop, loop.course.stops)
        self._links = loop.links

    def necks(self, values: Sequence[int]) -> Iterator[Sequence[int]]:
        """Two open edges cut the graph in two just when they part the same two clusters of faces."""
        cluster = Clusters(self._links, values).index
        between: dict[frozenset[int], list[int]] = {}
        for edge, (one, other) in self._links.faces.items():
            if values[edge] == OPEN and cluster[one] != cluster[other]:
                between.setdefault(frozenset((cluster[one], cluster[other])), []).append(edge)
        for edges in between.values():
            # Once two of them are drawn, the rest are quicker to see in other ways.
            yield from islice((pair for pair in combinations(edges, 2) if self.needs_crossing(values, pair)), 1)

    def crossing(self, ways: Place) -> Words:
        return Phrase(f"the {self.whole} has to get there and back, so", Clause("it", "take", ways.called("both")))


def out_of_reach(loop: SingleLoop) -> Technique:
    return OutOfReach(_ConnectedLoop(loop))


def bottleneck(loop: SingleLoop) -> Technique:
    return Bottleneck(_ConnectedLoop(loop))
