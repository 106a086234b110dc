"""The lines join every node into one piece. Cycles are allowed."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.board import Board
from deduce.board.graphs import components, rim
from deduce.board.links import EMPTY, LINE, Links
from deduce.core.clauses import ClauseSink
from deduce.core.facts import Fact, has
from deduce.core.state import State
from deduce.core.technique import Argument, Finding, Technique, Words
from deduce.core.voice import sentence
from deduce.mechanics.base import Mechanic


class ConnectedNetwork(Mechanic):
    def __init__(self, board: Board) -> None:
        self.links = board.links

    def check(self, values: Sequence[int]) -> bool:
        import networkx

        network: networkx.Graph[int] = networkx.Graph([self.links.ends[edge] for edge in self.links.drawn(values)])
        network.add_nodes_from(self.links.nodes)
        return networkx.is_connected(network)

    def add_clauses(self, sink: ClauseSink) -> None:
        sink.prefer([sink.literal(edge, LINE) for edge in self.links.variables])

    def refine(self, sink: ClauseSink, values: Sequence[int], assumed: Sequence[int]) -> bool:
        graph = self.links.around
        pieces = components(graph, values, (EMPTY,))
        if len(pieces) == 1:
            return False
        walled_off = components(graph, assumed, (EMPTY,))
        for piece in walled_off if len(walled_off) > 1 else pieces:
            sink.add([sink.literal(edge, LINE) for edge in rim(graph, piece)])
        return True

    def clash_detectors(self) -> list[Technique]:
        return [CutOff(self.links)]


class CutOff(Technique):
    def __init__(self, links: Links) -> None:
        self._links = links

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        pieces = components(self._links.around, state.placed, (EMPTY,))
        for piece in sorted(pieces, key=len)[:-1]:
            yield Finding((), partial(self._argue, piece))

    def _argue(self, piece: Sequence[int], state: State, _: Sequence[Fact]) -> Argument:
        links = self._links
        name, many = links.group_name(piece)
        return Argument(
            lambda _: Words(sentence(f"{name} {'~are' if many else '~is'} cut off from the rest")),
            (has(edge, EMPTY) for edge in rim(links.around, piece)),
            nodes=piece,
        )
