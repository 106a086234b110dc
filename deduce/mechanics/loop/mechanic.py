"""The lines form exactly one closed loop. It sees only a graph, and which nodes a clue says that it must visit."""

from collections.abc import Sequence
from itertools import combinations

from deduce.board.board import Board
from deduce.board.graphs import components, cut_edges, rim
from deduce.board.links import EMPTY, LINE, OUTSIDE
from deduce.core.clauses import ClauseSink
from deduce.core.technique import Technique
from deduce.mechanics.base import Mechanic
from deduce.mechanics.loop.clashes import BrokenNode, ShortLoop
from deduce.mechanics.loop.strands import Course


class SingleLoop(Mechanic):
    def __init__(self, board: Board, visits_numbers: bool = False) -> None:
        self.links = board.links
        self.links.background = EMPTY
        stops = {cell: board.grid.name(cell) for cell in board.numbers} if visits_numbers else {}
        self.course = Course(self.links, stops)

    def check(self, values: Sequence[int]) -> bool:
        import networkx

        loop: networkx.Graph[int] = networkx.Graph([self.links.ends[edge] for edge in self.links.drawn(values)])
        return (
            len(loop) > 0
            and all(degree == 2 for _, degree in loop.degree)
            and networkx.is_connected(loop)
            and all(node in loop for node in self.course.stops)
        )

    def add_clauses(self, sink: ClauseSink) -> None:
        links = self.links
        line = {edge: sink.literal(edge, LINE) for edge in links.variables}
        sink.add(list(line.values()))
        sink.prefer([-literal for literal in line.values()])
        for node in links.nodes:
            here = [line[edge] for edge in links.edges_at(node)]
            for three in combinations(here, 3):
                sink.add([-literal for literal in three])
            for arriving in here:
                sink.add([-literal if literal == arriving else literal for literal in here])
            if node in self.course.stops:
                sink.add(here, self.course.stops[node])
        # Inside and outside follow from the above, but a SAT solver can't find parity arguments unaided.
        inside = {face: sink.fresh() for face in sorted({OUTSIDE}.union(*links.faces.values()))}
        sink.add([-inside[OUTSIDE]])
        for edge, (one, other) in links.faces.items():
            for sign in (1, -1):
                sink.add([-line[edge], sign * inside[one], sign * inside[other]])
                sink.add([line[edge], sign * inside[one], -sign * inside[other]])

    def refine(self, sink: ClauseSink, values: Sequence[int], assumed: Sequence[int]) -> bool:
        graph = self.links.around
        loops = [part for part in components(graph, values, (EMPTY,)) if len(part) > 1]
        if len(loops) == 1:
            return False
        usable = list(assumed)
        for edge in cut_edges(graph, assumed, (EMPTY,)):
            usable[edge] = EMPTY
        areas = [part for part in components(graph, usable, (EMPTY,)) if len(part) > 1]
        for area in loops + areas * (len(areas) > 1):
            self._forbid_lines_on_both_sides(sink, area)
        return True

    def _forbid_lines_on_both_sides(self, sink: ClauseSink, area: Sequence[int]) -> None:
        """Lines both inside and outside an area need one across its rim."""
        links, members = self.links, set(area)
        within, beyond = sink.fresh(), sink.fresh()
        sink.add([-within, -beyond, *(sink.literal(edge, LINE) for edge in rim(links.around, area))])
        for edge, (first, second) in links.ends.items():
            if (first in members) == (second in members):
                sink.add([-sink.literal(edge, LINE), within if first in members else beyond])

    def clash_detectors(self) -> list[Technique]:
        return [BrokenNode(self.course), ShortLoop(self.course)]
