"""Chains: if one end is false then the other is true, so whatever both ends rule out is false."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from deduce.engine.facts import Fact, bits, has, is_placement, lacks, union, value_of, variable_of
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.mechanics.advanced.chain_argument import argue_chain
from deduce.mechanics.advanced.links import Chain, Graph, LinkKind, is_one_digit
from deduce.mechanics.advanced.pencilmarks import PencilMarks, PencilPattern, one_per_effect
from deduce.reasoning.distinct.houses import Housed

LONGEST = 16


def _ruled_out(graph: Graph, one: int, other: int) -> list[Fact]:
    nodes = (graph.node(index) for index in bits(graph.weak[one] & graph.weak[other] & graph.singles))
    return [lacks(cells.bit_length() - 1, digit) for digit, cells in nodes]


def _chain(graph: Graph, path: Sequence[int]) -> Chain:
    return [graph.link(start, end) for start, end in zip(path[::2], path[1::2], strict=True)]


def _finding(
    marks: PencilMarks, graph: Graph, path: Sequence[int], is_loop: bool, lists_removals: bool = False
) -> Iterator[Finding]:
    """In a loop, one node of every weak link is true. A chain that ends where it starts places that digit.

    With `lists_removals`, the candidates that such a digit strikes are conclusions too.
    """
    chain = _chain(graph, path)
    facts = _ruled_out(graph, path[0], path[-1])
    if is_loop:
        facts += [
            fact for one, other in zip(path[1::2], path[2::2], strict=False) for fact in _ruled_out(graph, one, other)
        ]
    elif path[0] == path[-1] and graph.singles >> path[0] & 1:
        placement = has(chain[0].start.cells.bit_length() - 1, chain[0].start.digit)
        facts = [placement, *facts] if lists_removals else [placement]
    if facts:
        yield Finding([*dict.fromkeys(facts)], partial(argue_chain, marks, chain, is_loop))


class Chains(PencilPattern):
    """Chains of at most so many strong `links`, or with `is_loop`, those whose ends can't both be true."""

    def __init__(self, kinds: LinkKind, is_loop: bool, houses: Housed, links: int) -> None:
        super().__init__(houses)
        self._kinds = kinds
        self._is_loop = is_loop
        self._most = links
        self.work = 20_000 if kinds & LinkKind.SET else 1500

    def _graph(self, marks: PencilMarks) -> Graph:
        return marks.cached(self._kinds, partial(Graph, marks, self._kinds))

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
            levels = graph.levels(1 << node if self._is_loop else weak[node], length)
            if len(levels) < length:
                continue
            if self._is_loop:
                loops = [graph.path(levels, end) for end in bits(levels[-1].made_true & graph.onward[node])]
                paths += [loop for loop in loops if self._has_effect(graph, loop)]
            elif closing := levels[-1].made_true & weak[node]:
                paths.append(graph.path(levels, bits(closing)[0]))
        return paths

    def _has_effect(self, graph: Graph, path: Sequence[int]) -> bool:
        pairs = zip(path[1::2], [*path[2::2], path[0]], strict=True)
        return len({*path}) == len(path) and any(
            graph.weak[one] & graph.weak[other] & graph.singles for one, other in pairs
        )

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        marks = self.marks(state)
        if is_one_digit(self._kinds) and not marks.removable:
            return iter(())
        graph = self._graph(marks)
        for length in range(2, self._most + 1):
            if graph.reach(length) == graph.reach(length - 1):
                break
            if paths := marks.cached((self._kinds, self._is_loop, length), partial(self._shortest, graph, length)):
                found = (finding for path in paths for finding in _finding(marks, graph, path, self._is_loop))
                return _most_useful(marks, list(one_per_effect(found)))
        return iter(())

    def every(self, state: State) -> Iterator[Finding]:
        marks = self.marks(state)
        graph, paths = self._graph(marks), []
        for start in graph.linked:
            useful = graph.onward[start] if self._is_loop else graph.allies[start]
            if not useful:
                continue
            levels = graph.levels(1 << start, self._most)
            for length in range(2, len(levels) + 1):
                ends = bits(levels[length - 1].made_true & useful)
                paths += [graph.path(levels[:length], end) for end in ends if end >= start]
        paths = [path for path in sorted(paths, key=len) if not self._is_loop or self._has_effect(graph, path)]
        return one_per_effect(
            finding for path in paths for finding in _finding(marks, graph, path, self._is_loop, lists_removals=True)
        )


def _leaves_single(marks: PencilMarks, fact: Fact) -> bool:
    cell, digit = variable_of(fact), value_of(fact)
    if is_placement(fact) or marks.digits_in[cell].bit_count() == 2:
        return True
    return any((marks.places[digit] & marks.houses[house]).bit_count() == 2 for house in marks.layout.houses_of[cell])


def _most_useful(marks: PencilMarks, findings: list[Finding]) -> Iterator[Finding]:
    """Those that lead straight to a digit, if any do."""
    useful = [finding for finding in findings if any(_leaves_single(marks, fact) for fact in finding.conclusions)]
    return iter(useful or findings)


class ShortChain(PencilPattern):
    """The chains of exactly so many strong links that have a shape with a name.

    A graph takes long to build, so a shape may have a quick test of whether it `may_exist`.
    """

    def __init__(
        self,
        kinds: LinkKind,
        length: int,
        is_shaped: Callable[[Chain], bool],
        may_exist: Callable[[PencilMarks], bool],
        houses: Housed,
    ) -> None:
        super().__init__(houses)
        self._kinds = kinds
        self._length = length
        self._is_shaped = is_shaped
        self._may_exist = may_exist

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        marks = self.marks(state)
        if not self._may_exist(marks):
            return iter(())
        graph = marks.cached(self._kinds, partial(Graph, marks, self._kinds))
        paths = marks.cached((self._kinds, "exactly", self._length), partial(graph.paths, self._length))
        shaped = (path for path in paths if self._is_shaped(_chain(graph, path)))
        return one_per_effect(finding for path in shaped for finding in _finding(marks, graph, path, False))
