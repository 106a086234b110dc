"""The lines form exactly one closed loop. It sees only a graph, and which nodes a clue says that it must visit."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Literal

from deduce.board.board import Board
from deduce.board.edges import EMPTY, LINE, OUTSIDE, PlaneEdges
from deduce.board.graphs import components, cut_edges, rim
from deduce.engine.argument import Grounds
from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import Fact, has, value_of, variable_of
from deduce.engine.state import State
from deduce.engine.technique import Technique
from deduce.mechanics.base import Mechanic, Mix, Options
from deduce.mechanics.loop.clashes import BrokenNode, ShortLoop
from deduce.mechanics.loop.sides import Sides
from deduce.mechanics.loop.strands import Course

Along = Literal["links", "walls", "inner-walls"]


class SingleLoop(Mechanic):
    def __init__(
        self, board: Board, along: Along = "links", visits_numbers: bool = False, tacit_crosses: bool = False
    ) -> None:
        """It runs `along` links or walls. Along inner-walls it may instead have both its ends on the frame."""
        self.links: PlaneEdges = board.links if along == "links" else board.walls(on_frame=along == "walls")
        self.links.background = EMPTY
        self.course = Course(self.links, board.model.rules, along)
        if visits_numbers:
            self.course.stops.update({cell: board.grid.name(cell) for cell in board.numbers})
        self._has_tacit_crosses = tacit_crosses
        if tacit_crosses:
            board.model.tacit.append(self._passing_line)

    @classmethod
    def holds(cls, options: Options) -> Sequence[str]:
        return ["numbers"] if options["visits_numbers"] else []

    @classmethod
    def draws_walls(cls, options: Options) -> bool:
        return bool(options["along"] != "links")

    @classmethod
    def objection(cls, mix: Mix) -> str | None:
        is_odd = mix[cls]["visits_numbers"] and mix[cls]["along"] != "links"
        return "can visit numbers only if it runs along links" if is_odd else None

    def _passing_line(self, state: State, fact: Fact) -> Grounds | None:
        """Nobody crosses out a side turning from the middle of a line."""
        if value_of(fact) == EMPTY:
            for node in self.links.ends.get(variable_of(fact), ()):
                lines = [has(edge, LINE) for edge, _ in self.links.around[node] if state.placed[edge] == LINE]
                if len(lines) == 2 and node != self.links.frame and all(state.came_before(f, fact) for f in lines):
                    return Grounds(lines, rules=[self.course.rule_at[node]])
        return None

    def notation(self) -> list[str]:
        nouns = self.links.nouns
        tacit = f"A {nouns.gap} that would make a branch counts as empty, without a step to say so."
        return [tacit] if self._has_tacit_crosses else []

    def check(self, values: Sequence[int]) -> bool:
        import networkx

        loop: networkx.MultiGraph[int] = networkx.MultiGraph(
            [self.links.ends[edge] for edge in self.links.drawn(values)]
        )
        return (
            len(loop) > 0
            and all(degree == 2 for _, degree in loop.degree)
            and networkx.is_connected(loop)
            and all(node in loop for node in self.course.stops)
        )

    def add_clauses(self, sink: ClauseSink) -> None:
        links = self.links
        line = {edge: sink.literal(edge, LINE) for edge in links.variables}
        with sink.under(self.course.rule):
            sink.add(list(line.values()))
        sink.prefer([-literal for literal in line.values()])
        for node in links.nodes:
            here = [line[edge] for edge in links.edges_at(node)]
            with sink.under(self.course.rule_at[node]):
                self._two_or_none(sink, node, here)
            if node in self.course.stops:
                sink.add(here, self.course.stops[node])
        with sink.under(self.course.rule):
            self._two_sides(sink, line)

    def _two_or_none(self, sink: ClauseSink, node: int, lines: Sequence[int]) -> None:
        if node == self.links.frame:
            sink.at_most(2, lines)
        else:
            for three in combinations(lines, 3):
                sink.add([-literal for literal in three])
        # By position, since lines that are settled share one literal.
        for arriving in range(len(lines)):
            sink.add([-literal if index == arriving else literal for index, literal in enumerate(lines)])

    def _two_sides(self, sink: ClauseSink, line: Mapping[int, int]) -> None:
        """Inside and outside follow from the rest, but a SAT solver can't find parity arguments unaided."""
        links = self.links
        inside = [sink.named((self, face)) for face in range(len(links.round_face))]
        sink.add([-inside[OUTSIDE]])
        for edge, (one, other) in links.faces.items():
            for sign in (1, -1):
                sink.add([-line[edge], sign * inside[one], sign * inside[other]])
                sink.add([line[edge], sign * inside[one], -sign * inside[other]])

    def refine(self, sink: ClauseSink, values: Sequence[int], assumed: Sequence[int]) -> bool:
        with sink.under(self.course.rule):
            return sink.is_on(self.course.rule) and self._forbid_several_loops(sink, values, assumed)

    def _forbid_several_loops(self, sink: ClauseSink, values: Sequence[int], assumed: Sequence[int]) -> bool:
        graph = self.links.around
        loops = [part for part in components(graph, values, (EMPTY,)) if len(part) > 1]
        if len(loops) == 1:
            return False
        known = self._with_no_branches(assumed)
        if sink.is_for_proofs:
            # The cited rules may shut more than the premises do, such as the rest of an area's border.
            for edge in self.links.variables:
                if sink.is_ruled_out(sink.literal(edge, LINE)):
                    known[edge] = EMPTY
        usable = known.copy()
        for edge in cut_edges(graph, known, (EMPTY,)):
            usable[edge] = EMPTY
        # Where the query itself parts the loops, one cut there rules out far more than a cut round each loop.
        starts = {loop[0] for loop in loops}
        areas = [area for area in components(graph, usable, (EMPTY,)) if not starts.isdisjoint(area)]
        for area in areas if len(areas) > 1 else loops:
            self._forbid_lines_on_both_sides(sink, area)
        for area, first, second in Sides(self.links, known).cut_off():
            self._forbid_side_in_two_pieces(sink, area, first, second)
        return True

    def _with_no_branches(self, values: Sequence[int]) -> list[int]:
        """The values, with the other edges empty wherever two lines meet."""
        known = list(values)
        for edges in map(self.links.edges_at, self.links.nodes):
            if sum(values[edge] == LINE for edge in edges) == 2:
                for edge in edges:
                    if values[edge] != LINE:
                        known[edge] = EMPTY
        return known

    def _forbid_side_in_two_pieces(self, sink: ClauseSink, area: Sequence[int], within: int, beyond: int) -> None:
        """If a face in an area and one beyond it are on the same side, that side runs over the area's rim."""
        links, edges = self.links, rim(self.links.round_face, area)
        for sign in (1, -1):
            crossings = [sink.fresh() for _ in edges]
            sink.add([-sign * sink.named((self, within)), -sign * sink.named((self, beyond)), *crossings])
            for crossing, edge in zip(crossings, edges, strict=True):
                for face in links.faces[edge]:
                    sink.add([-crossing, sign * sink.named((self, face))])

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
