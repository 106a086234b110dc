"""The loop is one piece. What is special to it is that it crosses any neck twice."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from deduce.board.edges import LINE, OUTSIDE
from deduce.board.graphs import reach, shortest_path
from deduce.board.links import Links
from deduce.engine.argument import Account, Argument
from deduce.engine.facts import Fact
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Technique
from deduce.engine.words import BLOCKER, TARGET, Clause, Phrase, Place
from deduce.mechanics.loop.mechanic import SingleLoop
from deduce.mechanics.loop.rings import area_within, lettered_faces
from deduce.mechanics.loop.sides import Clusters
from deduce.reasoning.connected import Anchor, Bottleneck, Connected, OutOfReach

_NOT_EMPTY = (LINE, OPEN)


class _ConnectedLoop(Connected):
    def __init__(self, loop: SingleLoop) -> None:
        super().__init__(loop.links, loop.course.rule, loop.links.nouns.loop, loop.course.stops)
        self._links = loop.links
        self._find_stop = loop.course.find_stop

    def stop(self, values: Sequence[int], node: int) -> Anchor | None:
        stop = super().stop(values, node)
        if stop or not self._find_stop:
            return stop
        # A line is plainer than a rule.
        lines, _ = self._links.sorted_by(values, node)
        return None if lines else self._find_stop(values, node)

    def necks(self, values: Sequence[int]) -> Iterator[Sequence[int]]:
        """Two open edges cut the graph in two just when they part the same two clusters of faces."""
        cluster = Clusters(self._links, values).index
        between: dict[frozenset[int], list[int]] = {}
        for edge, (one, other) in self._links.faces.items():
            if values[edge] == OPEN and cluster[one] != cluster[other]:
                between.setdefault(frozenset((cluster[one], cluster[other])), []).append(edge)
        for edges in between.values():
            # Once two of them are drawn, the rest are quicker to see in other ways.
            if pairs := [pair for pair in combinations(edges, 2) if self.needs_crossing(values, pair)]:
                yield min(pairs, key=lambda pair: len(self._ring(values, pair)))

    def _ring(self, values: Sequence[int], neck: Sequence[int]) -> list[int]:
        """The fewest empty edges that make a ring with the neck."""
        links = self._links
        (one, other), goals = links.faces[neck[0]], links.faces[neck[1]]
        if goals[0] not in reach(links.round_face, one, values, _NOT_EMPTY):
            one, other = other, one
        return [
            edge
            for start, goal in zip((one, other), goals, strict=True)
            for edge in shortest_path(links.round_face, start, goal, values, _NOT_EMPTY)
        ]

    def neck_load(self, values: Sequence[int], neck: Sequence[int]) -> Load:
        return Load(length=len(self._ring(values, neck)))

    def argue_neck(self, neck: Sequence[int], state: State, _: Sequence[Fact]) -> Argument:
        links, values = self._links, state.placed
        here, there = filter(None, (self.anchor(values, end, neck) for end in links.ends[neck[0]]))
        fence = Place("only two", BLOCKER, variables=tuple(self._ring(values, neck)))

        def account(_: Sequence[Fact]) -> Account:
            ring, ways = [*neck, *fence.variables], links.at(neck, TARGET)
            if isinstance(links, Links):
                barrier = Clause(area_within(links, ring), "have", fence, "ways in or out:", ways)
            else:
                faces = {face for edge in ring for face in links.faces[edge]}
                outside = "and the outside" if OUTSIDE in faces else None
                cells = Phrase("the cells marked", lettered_faces(links, sorted(faces), "A"), outside, is_plural=True)
                ring_words = Phrase(f"a ring that the {self.whole} can cross", fence.called("only"))
                barrier = Clause(cells, "form", ring_words, "at", ways.called(links.named_briefly(neck)))
            parted = Phrase("of", here.place, "and", there.place, ", one is inside it and one outside")
            takes = Clause(f"the {self.whole}", "take", ways.called("both ways"))
            gist = Clause(
                f"the {self.whole}", "need", "the only two ways from", here.place, "to", there.place, ":", ways
            )
            subject = ways.called(f"the bottleneck at {links.named(neck[:1])}")
            return Account(subject, [barrier, parted], takes, "to go in and out,", gist=gist)

        return Argument(self.fenced(fence) + here.grounds + there.grounds, account)


def out_of_reach(loop: SingleLoop) -> Technique:
    return OutOfReach(_ConnectedLoop(loop))


def bottleneck(loop: SingleLoop) -> Technique:
    return Bottleneck(_ConnectedLoop(loop))
