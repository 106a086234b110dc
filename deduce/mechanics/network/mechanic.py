"""The lines join every node into one piece. Cycles are allowed."""

from collections.abc import Sequence
from typing import Literal

from deduce.board.board import Board
from deduce.board.edges import EMPTY, Edges
from deduce.board.graphs import components, rim
from deduce.board.links import CellEdges
from deduce.engine.clauses import ClauseSink
from deduce.engine.state import State
from deduce.engine.technique import Technique
from deduce.mechanics.base import Mechanic, Options
from deduce.reasoning.connected import CutOff, Network
from deduce.reasoning.pieces import Pieces


class ConnectedNetwork(Mechanic):
    def __init__(self, board: Board, along: Literal["links", "bridges", "lanes", "walls"] = "links") -> None:
        """The nodes are all the cells; or `along` bridges, the islands; or along walls, the dots at cells' corners."""
        self.edges: Edges = board.walls() if along == "walls" else getattr(board, along)
        self.rule = board.model.rules.add(f"connected {along}")
        self.connected = Network(self.edges, self.rule)

    @classmethod
    def holds(cls, options: Options) -> Sequence[str]:
        return {"bridges": ["islands"], "lanes": ["planets"]}.get(options["along"], [])

    @classmethod
    def draws_walls(cls, options: Options) -> bool:
        return bool(options["along"] == "walls")

    @property
    def links(self) -> CellEdges:
        """For a technique that does not fit a network along walls."""
        assert isinstance(self.edges, CellEdges)
        return self.edges

    def groups(self, state: State) -> Pieces:
        return self.connected.pieces(state)

    def check(self, values: Sequence[int]) -> bool:
        import networkx

        network: networkx.Graph[int] = networkx.Graph([self.edges.ends[edge] for edge in self.edges.drawn(values)])
        network.add_nodes_from(self.edges.nodes)
        return networkx.is_connected(network)

    def add_clauses(self, sink: ClauseSink) -> None:
        sink.prefer([-sink.literal(edge, EMPTY) for edge in self.edges.variables])

    def refine(self, sink: ClauseSink, values: Sequence[int], assumed: Sequence[int]) -> bool:
        if not sink.is_on(self.rule):
            return False
        graph = self.edges.around
        pieces = components(graph, values, (EMPTY,))
        if len(pieces) == 1:
            return False
        walled_off = components(graph, assumed, (EMPTY,))
        with sink.under(self.rule):
            for piece in walled_off if len(walled_off) > 1 else pieces:
                sink.add([-sink.literal(edge, EMPTY) for edge in rim(graph, piece)])
        return True

    def clash_detectors(self) -> list[Technique]:
        return [CutOff(self.connected)]
