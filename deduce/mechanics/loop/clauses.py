"""The loop's rules for the oracle. That there is only one loop is stated as cuts, when a grid calls for them."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from deduce.board.edges import EMPTY, LINE, OUTSIDE
from deduce.board.graphs import components, cut_edges, rim
from deduce.engine.clauses import ClauseSink
from deduce.mechanics.loop.sides import Sides
from deduce.mechanics.loop.strands import Course


class Clauses:
    def __init__(self, course: Course, sink: ClauseSink) -> None:
        self._course = course
        self._links = course.links
        self._sink = sink

    def _inside(self, face: int) -> int:
        return self._sink.named((self._course, face))

    def state_rules(self) -> None:
        links = self._links
        line = {edge: self._sink.literal(edge, LINE) for edge in links.variables}
        with self._sink.under(self._course.rule):
            self._sink.add(list(line.values()))
        self._sink.prefer([-literal for literal in line.values()])
        for node in links.nodes:
            here = [line[edge] for edge in links.edges_at(node)]
            with self._sink.under(self._course.rule_at[node]):
                self._two_or_none(node, here)
            if node in self._course.stops:
                self._sink.add(here, self._course.stops[node])
        with self._sink.under(self._course.rule):
            self._two_sides(line)

    def _two_or_none(self, node: int, lines: Sequence[int]) -> None:
        if node == self._links.frame:
            self._sink.at_most(2, lines)
        else:
            for three in combinations(lines, 3):
                self._sink.add([-literal for literal in three])
        # By position, since lines that are settled share one literal.
        for arriving in range(len(lines)):
            self._sink.add([-literal if index == arriving else literal for index, literal in enumerate(lines)])

    def _two_sides(self, line: Mapping[int, int]) -> None:
        """Inside and outside follow from the rest, but a SAT solver can't find parity arguments unaided."""
        links = self._links
        inside = [self._inside(face) for face in range(len(links.round_face))]
        self._sink.add([-inside[OUTSIDE]])
        for edge, (one, other) in links.faces.items():
            for sign in (1, -1):
                self._sink.add([-line[edge], sign * inside[one], sign * inside[other]])
                self._sink.add([line[edge], sign * inside[one], -sign * inside[other]])

    def forbid_several_loops(self, values: Sequence[int], assumed: Sequence[int]) -> bool:
        """Whether the grid had several."""
        graph = self._links.around
        loops = [part for part in components(graph, values, (EMPTY,)) if len(part) > 1]
        if len(loops) == 1:
            return False
        known = self._with_no_branches(assumed)
        if self._sink.is_for_proofs:
            # The cited rules may shut more than the premises do, such as the rest of an area's border.
            for edge in self._links.variables:
                if self._sink.is_ruled_out(self._sink.literal(edge, LINE)):
                    known[edge] = EMPTY
        usable = known.copy()
        for edge in cut_edges(graph, known, (EMPTY,)):
            usable[edge] = EMPTY
        # Where the query itself parts the loops, one cut there rules out far more than a cut round each loop.
        starts = {loop[0] for loop in loops}
        areas = [area for area in components(graph, usable, (EMPTY,)) if not starts.isdisjoint(area)]
        for area in areas if len(areas) > 1 else loops:
            self._forbid_lines_on_both_sides(area)
        for area, first, second in Sides(self._links, known).cut_off():
            self._forbid_side_in_two_pieces(area, first, second)
        return True

    def _with_no_branches(self, values: Sequence[int]) -> list[int]:
        """The values, with the other edges empty wherever two lines meet."""
        known = list(values)
        for edges in map(self._links.edges_at, self._links.nodes):
            if sum(values[edge] == LINE for edge in edges) == 2:
                for edge in edges:
                    if values[edge] != LINE:
                        known[edge] = EMPTY
        return known

    def _forbid_side_in_two_pieces(self, area: Sequence[int], within: int, beyond: int) -> None:
        """If a face in an area and one beyond it are on the same side, that side runs over the area's rim."""
        links, edges = self._links, rim(self._links.round_face, area)
        for sign in (1, -1):
            crossings = [self._sink.fresh() for _ in edges]
            self._sink.add([-sign * self._inside(within), -sign * self._inside(beyond), *crossings])
            for crossing, edge in zip(crossings, edges, strict=True):
                for face in links.faces[edge]:
                    self._sink.add([-crossing, sign * self._inside(face)])

    def _forbid_lines_on_both_sides(self, area: Sequence[int]) -> None:
        """Lines both inside and outside an area need one across its rim."""
        links, members = self._links, set(area)
        within, beyond = self._sink.fresh(), self._sink.fresh()
        self._sink.add([-within, -beyond, *(self._sink.literal(edge, LINE) for edge in rim(links.around, area))])
        for edge, (first, second) in links.ends.items():
            if (first in members) == (second in members):
                self._sink.add([-self._sink.literal(edge, LINE), within if first in members else beyond])
