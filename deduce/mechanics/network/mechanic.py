"""The lines join every node into one piece. Cycles are allowed."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal

from deduce.board.board import Board
from deduce.board.edges import EMPTY
from deduce.board.graphs import components, rim
from deduce.board.links import CellEdges
from deduce.engine.clauses import ClauseSink
from deduce.engine.english import sentence
from deduce.engine.facts import Fact, has
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.base import Mechanic, Options
from deduce.mechanics.network.groups import Groups


class ConnectedNetwork(Mechanic):
    def __init__(self, board: Board, along: Literal["links", "bridges", "lanes"] = "links") -> None:
        """The nodes are all the cells, unless it runs `along` bridges, which join only islands."""
        self.links: CellEdges = (
            board.links if along == "links" else board.bridges if along == "bridges" else board.lanes
        )
        self.rule = board.model.rules.add(f"connected {along}")
        self._make_groups = partial(Groups, self.links)

    @classmethod
    def holds(cls, options: Options) -> Sequence[str]:
        return {"bridges": ["islands"], "lanes": ["planets"]}.get(options["along"], [])

    def groups(self, state: State) -> Groups:
        return state.tally(self._make_groups)

    def check(self, values: Sequence[int]) -> bool:
        import networkx

        network: networkx.Graph[int] = networkx.Graph([self.links.ends[edge] for edge in self.links.drawn(values)])
        network.add_nodes_from(self.links.nodes)
        return networkx.is_connected(network)

    def add_clauses(self, sink: ClauseSink) -> None:
        sink.prefer([-sink.literal(edge, EMPTY) for edge in self.links.variables])

    def refine(self, sink: ClauseSink, values: Sequence[int], assumed: Sequence[int]) -> bool:
        if not sink.is_on(self.rule):
            return False
        graph = self.links.around
        pieces = components(graph, values, (EMPTY,))
        if len(pieces) == 1:
            return False
        walled_off = components(graph, assumed, (EMPTY,))
        with sink.under(self.rule):
            for piece in walled_off if len(walled_off) > 1 else pieces:
                sink.add([-sink.literal(edge, EMPTY) for edge in rim(graph, piece)])
        return True

    def clash_detectors(self) -> list[Technique]:
        return [CutOff(self)]


class CutOff(Technique):
    is_incremental = True

    def __init__(self, network: ConnectedNetwork) -> None:
        self._network = network
        self._links = network.links

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        if self._network.groups(state).is_split:
            for piece in sorted(components(self._links.around, state.placed, (EMPTY,)), key=len)[:-1]:
                yield Finding((), partial(self._argue, piece))

    def _argue(self, piece: Sequence[int], state: State, _: Sequence[Fact]) -> OldArgument:
        links = self._links
        name, many = links.group_name(piece)
        return OldArgument(
            lambda _: OldWords(sentence(f"{name} {'~are' if many else '~is'} cut off from the rest")),
            (has(edge, EMPTY) for edge in rim(links.around, piece)),
            nodes=links.cells_at(piece),
        )
