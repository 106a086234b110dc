"""Loop continues: a node has two lines or none."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.links import EMPTY, LINE
from deduce.core.facts import Fact, has, variable_of
from deduce.core.state import State
from deduce.core.technique import Argument, Finding, Technique, Words
from deduce.core.voice import plural, sentence
from deduce.mechanics.loop.mechanic import SingleLoop


class LoopContinues(Technique):
    def __init__(self, loop: SingleLoop) -> None:
        self._links = loop.links
        self._stops = loop.course.stops

    def units(self) -> Sequence[Sequence[int]]:
        return [self._links.edges_at(node) for node in self._links.nodes]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        lines, open_edges = self._links.sorted_at(state, unit)
        if len(lines) == 2 and open_edges:
            yield Finding([has(edge, EMPTY) for edge in open_edges], partial(self._argue_full, unit, lines))
        elif len(lines) == 1 and len(open_edges) == 1:
            yield Finding([has(open_edges[0], LINE)], partial(self._argue_way_on, unit, lines[0]))
        elif not lines and len(open_edges) == 1:
            yield Finding([has(open_edges[0], EMPTY)], partial(self._argue_dead_end, unit))
        elif not lines and len(open_edges) == 2 and unit in self._stops:
            yield Finding([has(edge, LINE) for edge in open_edges], partial(self._argue_two_ways, unit, open_edges))

    def _argue_full(self, node: int, lines: Sequence[int], state: State, _: Sequence[Fact]) -> Argument:
        links = self._links

        def words(shown: Sequence[Fact]) -> Words:
            edges = [variable_of(fact) for fact in shown]
            full = f"{links.name(node)} ~has both its {links.nouns.line}s"
            return Words(
                sentence(f"{full}, so {links.gaps_beside(node, edges)} {plural(len(edges), '~is', '~are')} empty"),
                short=sentence(f"{full}, so none ~goes {links.ways(node, edges, 'or')}"),
                theme="For the same reason none ~goes {}.",
                echo=f"{links.ways(node, edges, 'or')} from {links.grid.name(node)}",
            )

        return Argument(words, (has(edge, LINE) for edge in lines))

    def _argue_way_on(self, node: int, line: int, state: State, wanted: Sequence[Fact]) -> Argument:
        links, edge = self._links, variable_of(wanted[0])

        def words(_: Sequence[Fact]) -> Words:
            way, onward = links.ways(node, [edge]), links.grid.name(links.across(edge, node))
            return Words(
                sentence(f"the loop ~has only one way on from {links.name(node)}, so it ~goes {way} to {onward}"),
                short=sentence(f"from {links.grid.name(node)} the loop ~can only go {way}"),
                theme="Likewise it ~must go {}.",
                echo=f"{way} from {links.grid.name(node)}",
            )

        return Argument(words, [has(line, LINE), *links.empties_at(state, node)])

    def _argue_dead_end(self, node: int, state: State, wanted: Sequence[Fact]) -> Argument:
        links, edges = self._links, [variable_of(wanted[0])]

        def words(_: Sequence[Fact]) -> Words:
            name, gap = links.name(node), links.gaps_beside(node, edges)
            return Words(
                sentence(f"{name} ~has one way in and no way out, so the loop ~misses it and {gap} ~is empty"),
                short=sentence(f"{name} ~is a dead end, so {gap} ~is empty"),
            )

        return Argument(words, links.empties_at(state, node))

    def _argue_two_ways(self, node: int, edges: Sequence[int], state: State, _: Sequence[Fact]) -> Argument:
        links, empties = self._links, self._links.empties_at(state, node)

        def words(_: Sequence[Fact]) -> Words:
            name, ways = links.name(node), links.ways(node, edges)
            where = "~has only two ways left" if empties else "is in a corner"
            return Words(
                sentence(f"the loop has to visit {name}, which {where}, so it ~takes both ways: {ways}"),
                short=sentence(f"{name} {where}, so the loop ~goes {ways} from it"),
            )

        return Argument(words, empties, (self._stops[node],))
