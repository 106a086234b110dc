"""Chains: if one end is false then the other is true, so whatever both ends rule out is false."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from deduce.engine.facts import Fact, bits, has, is_placement, lacks, union, value_of, variable_of
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.mechanics.advanced.chainwords import argue_chain
from deduce.mechanics.advanced.links import Chain, Graph, Via, is_one_digit
from deduce.mechanics.advanced.marks import Marks, OnMarks, distinct
from deduce.mechanics.houses.mechanic import Houses

LONGEST = 16


def _ruled_out(graph: Graph, one: int, other: int) -> list[Fact]:
    nodes = (graph.node(index) for index in bits(graph.weak[one] & graph.weak[other] & graph.singles))
    return [lacks(cells.bit_length() - 1, digit) for digit, cells in nodes]


def _finding(marks: Marks, graph: Graph, path: Sequence[int], is_loop: bool, places: bool = True) -> Iterator[Finding]:
    """In a loop, one node of every weak link is true."""
    chain = [graph.link(start, end) for start, end in zip(path[::2], path[1::2], strict=True)]
    facts = _ruled_out(graph, path[0], path[-1])
    if is_loop:
        facts += [
            fact for one, other in zip(path[1::2], path[2::2], strict=False) for fact in _ruled_out(graph, one, other)
        ]
    elif path[0] == path[-1] and graph.singles >> path[0] & 1:
        facts = [has(chain[0].start.cells.bit_length() - 1, chain[0].start.digit), *facts * (not places)]
    if facts:
        yield Finding([*dict.fromkeys(facts)], partial(argue_chain, marks, chain, is_loop))


class Chains(OnMarks):
    """Chains of at most so many strong `links`, or with `is_loop`, those whose ends can't both be true."""

    def __init__(self, via: Via, is_loop: bool, houses: Houses, links: int) -> None:
        super().__init__(houses)
        self._via = via
        self._is_loop = is_loop
        self._most = links
        self.work = 20_000 if via & Via.SET else 1500

    def _graph(self, marks: Marks) -> Graph:
        return marks.kept(self._via, partial(Graph, marks, self._via))

    def _shortest(self, graph: Graph, length: int) -> list[list[int]]:
        """For each candidate, a chain of this length that rules it out; or for each node, a loop through it."""
        reach, allies, weak = graph.reach(length), graph.allies, graph.weak
        if self._is_loop:
            is_any = any(reach[node] & allies[node] & graph.onward[node] for node in graph.linked)
            nodes = [node for node in graph.linked if reach[node] & graph.onward[node]] if is_any else []
        else:
            ends = [(node, found) for node in graph.linked if (found := reach[node] & allies[node])]
            nodes = bits(union(weak[node] & weak[end] for node, found in ends for end in bits(found)) & graph.singles)
        paths = []
        for node in nodes:
            for levels in graph.rounds(1 << node if self._is_loop else weak[node], length):
                if len(levels) == length:
                    last = levels[-1][1] & (graph.onward if self._is_loop else weak)[node]
                    found_paths = [graph.path(levels, end) for end in bits(last)[: None if self._is_loop else 1]]
                    paths += [path for path in found_paths if not self._is_loop or self._has_effect(graph, path)]
        return paths

    def _has_effect(self, graph: Graph, path: Sequence[int]) -> bool:
        pairs = zip(path[1::2], [*path[2::2], path[0]], strict=True)
        return len({*path}) == len(path) and any(
            graph.weak[one] & graph.weak[other] & graph.singles for one, other in pairs
        )

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        marks = self.marks(state)
        if is_one_digit(self._via) and not marks.unsettled:
            return iter(())
        graph = self._graph(marks)
        for length in range(2, self._most + 1):
            if paths := marks.kept((self._via, self._is_loop, length), partial(self._shortest, graph, length)):
                found = (finding for path in paths for finding in _finding(marks, graph, path, self._is_loop))
                return _most_useful(marks, list(distinct(found)))
        return iter(())

    def every(self, state: State) -> Iterator[Finding]:
        marks = self.marks(state)
        graph, paths = self._graph(marks), []
        for start in graph.linked:
            rivals = graph.weak[start] & graph.singles
            useful = (
                graph.onward[start]
                if self._is_loop
                else sum(1 << n for n, weak in enumerate(graph.weak) if weak & rivals)
            )
            for levels in graph.rounds(1 << start, self._most) if useful else ():
                paths += [
                    graph.path(levels, end) for end in bits(levels[-1][1] & useful) if len(levels) > 1 and end >= start
                ]
        paths = [path for path in sorted(paths, key=len) if not self._is_loop or self._has_effect(graph, path)]
        return distinct(f for path in paths for f in _finding(marks, graph, path, self._is_loop, places=False))


def _most_useful(marks: Marks, findings: list[Finding]) -> Iterator[Finding]:
    """Those that lead straight to a digit, if any do."""

    def leads_on(finding: Finding) -> bool:
        cells = [(variable_of(fact), value_of(fact)) for fact in finding.conclusions]
        pairs = ((marks.places[d] & marks.houses[house]) for cell, d in cells for house in marks.layout.houses_of[cell])
        is_single = any(map(is_placement, finding.conclusions)) or any(
            marks.at[cell].bit_count() == 2 for cell, _ in cells
        )
        return is_single or any(places.bit_count() == 2 for places in pairs)

    return iter([*filter(leads_on, findings)] or findings)


class ShortChain(OnMarks):
    """The chains of exactly so many strong links that have a shape with a name."""

    def __init__(self, via: Via, length: int, is_shaped: Callable[[Chain], bool], houses: Houses) -> None:
        super().__init__(houses)
        self._via = via
        self._length = length
        self._is_shaped = is_shaped

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        marks = self.marks(state)
        if is_one_digit(self._via) and not marks.unsettled:
            return iter(())
        graph = marks.kept(self._via, partial(Graph, marks, self._via))
        paths = marks.kept(
            (self._via, "exactly", self._length),
            partial(graph.paths, self._length),
        )
        shaped = (
            p for p in paths if self._is_shaped([graph.link(*pair) for pair in zip(p[::2], p[1::2], strict=True)])
        )
        return distinct(finding for path in shaped for finding in _finding(marks, graph, path, False))
