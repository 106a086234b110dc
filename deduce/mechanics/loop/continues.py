"""Loop continues: a node has two lines or none. It reads differently in a cell, at a dot and on the frame."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from deduce.board.edges import EMPTY, LINE
from deduce.board.links import Links
from deduce.engine.english import plural, sentence
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.loop.mechanic import SingleLoop

# Given the node, and the edges to mention.
Wording = Callable[[int, Sequence[int]], OldWords]


class _TwoOrNone(Technique):
    def __init__(self, loop: SingleLoop) -> None:
        self._links = links = loop.links
        self._stops = loop.course.stops
        self._nodes = [node for node in links.nodes if node != links.frame]

    def units(self) -> Sequence[Sequence[int]]:
        return [self._links.edges_at(node) for node in self._nodes]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        node = self._nodes[unit]
        lines, open_edges = self._links.sorted_at(state, node)
        if len(lines) == 2 and open_edges:
            yield Finding([has(edge, EMPTY) for edge in open_edges], partial(self._argue, node, lines, self._full))
        elif len(lines) < 2 and len(open_edges) == 1:
            wording = self._way_on if lines else self._dead_end
            yield Finding([has(open_edges[0], len(lines))], partial(self._argue, node, lines, wording))
        elif not lines and len(open_edges) == 2 and node in self._stops:
            yield Finding([has(edge, LINE) for edge in open_edges], partial(self._argue_two_ways, node, open_edges))

    def _argue(self, node: int, lines: Sequence[int], wording: Wording, state: State, _: Sequence[Fact]) -> OldArgument:
        empties = self._links.empties_at(state, node) if len(lines) < 2 else []
        return OldArgument(
            lambda shown: wording(node, [variable_of(fact) for fact in shown]),
            [*(has(edge, LINE) for edge in lines), *empties],
            nodes=self._links.cells_at([node]),
        )

    def _argue_two_ways(self, node: int, edges: Sequence[int], state: State, _: Sequence[Fact]) -> OldArgument:
        links, empties = self._links, self._links.empties_at(state, node)

        def words(_: Sequence[Fact]) -> OldWords:
            name, ways = links.name(node), links.ways(node, edges)
            where = "~has only two ways left" if empties else "is in a corner"
            return OldWords(
                sentence(f"the loop has to visit {name}, which {where}, so it ~takes both ways: {ways}"),
                short=sentence(f"{name} {where}, so the loop ~goes {ways} from it"),
            )

        return OldArgument(words, empties, (self._stops[node],))

    @abstractmethod
    def _full(self, node: int, edges: Sequence[int]) -> OldWords: ...

    @abstractmethod
    def _way_on(self, node: int, edges: Sequence[int]) -> OldWords: ...

    @abstractmethod
    def _dead_end(self, node: int, edges: Sequence[int]) -> OldWords: ...


class _InCells(_TwoOrNone):
    _links: Links

    def _full(self, node: int, edges: Sequence[int]) -> OldWords:
        links = self._links
        full = f"{links.name(node)} ~has both its {links.nouns.line}s"
        return OldWords(
            sentence(f"{full}, so {links.gaps_beside(node, edges)} {plural(len(edges), '~is', '~are')} empty"),
            short=sentence(f"{full}, so none ~goes {links.ways(node, edges, 'or')}"),
            theme="For the same reason none ~goes {}.",
            echo=f"{links.ways(node, edges, 'or')} from {links.spot(node)}",
        )

    def _way_on(self, node: int, edges: Sequence[int]) -> OldWords:
        links = self._links
        way, onward = links.ways(node, edges), links.spot(links.across(edges[0], node))
        return OldWords(
            sentence(f"the loop ~has only one way on from {links.name(node)}, so it ~goes {way} to {onward}"),
            short=sentence(f"from {links.spot(node)} the loop ~can only go {way}"),
            theme="Likewise it ~must go {}.",
            echo=f"{way} from {links.spot(node)}",
        )

    def _dead_end(self, node: int, edges: Sequence[int]) -> OldWords:
        name, gap = self._links.name(node), self._links.gaps_beside(node, edges)
        return OldWords(
            sentence(f"{name} ~has one way in and no way out, so the loop ~misses it and {gap} ~is empty"),
            short=sentence(f"{name} ~is a dead end, so {gap} ~is empty"),
        )


class _AtDots(_TwoOrNone):
    def _full(self, node: int, edges: Sequence[int]) -> OldWords:
        links, crosses = self._links, self._links.results([has(edge, EMPTY) for edge in edges])
        return OldWords(
            sentence(f"the {links.nouns.loop} ~runs through {links.spot(node)} and can't branch, so {crosses}")
        )

    def _way_on(self, node: int, edges: Sequence[int]) -> OldWords:
        links, side = self._links, self._links.named(edges)
        return OldWords(
            sentence(f"the {links.nouns.loop} ~has only one way on from {links.spot(node)}: along {side}"),
            short=sentence(f"the {links.nouns.loop} ~can only go on along {side}"),
            theme="Likewise it ~must take {}.",
            echo=side,
        )

    def _dead_end(self, node: int, edges: Sequence[int]) -> OldWords:
        links, side = self._links, self._links.named(edges)
        return OldWords(
            sentence(f"{side} ~leads to a dead end at {links.spot(node)}, so it ~is empty"),
            short=sentence(f"{side} ~leads nowhere, so it ~is empty"),
            theme="The same goes for {}.",
            echo=side,
        )


def loop_continues(loop: SingleLoop) -> Technique:
    return _InCells(loop) if isinstance(loop.links, Links) else _AtDots(loop)


class TwoFrameEnds(_TwoOrNone):
    def __init__(self, loop: SingleLoop) -> None:
        super().__init__(loop)
        self._nodes = [] if loop.links.frame is None else [loop.links.frame]

    def _full(self, node: int, edges: Sequence[int]) -> OldWords:
        nouns, crosses = self._links.nouns, self._links.results([has(edge, EMPTY) for edge in edges])
        result = crosses if len(edges) <= 3 else f"every other {nouns.gap} that touches the frame ~is empty"
        return OldWords(sentence(f"the {nouns.loop} ~has both its ends on the frame already, so {result}"))

    def _way_on(self, node: int, edges: Sequence[int]) -> OldWords:
        links = self._links
        reason = f"the {links.nouns.loop} ~has one end on the frame, and only one place is left for the other"
        return OldWords(sentence(f"{reason}, so {links.old_stating(has(edges[0], LINE))}"))

    def _dead_end(self, node: int, edges: Sequence[int]) -> OldWords:
        links = self._links
        reason = f"a {links.nouns.loop} that starts on the frame must end there too, but only one place ~is left"
        return OldWords(sentence(f"{reason}, so {links.old_stating(has(edges[0], EMPTY))}"))
