"""The lines form exactly one closed loop. It sees only a graph, and which nodes a clue says that it must visit."""

from collections.abc import Sequence
from typing import Literal

from deduce.board.board import Board
from deduce.board.edges import EMPTY, LINE, PlaneEdges
from deduce.engine.argument import Grounds
from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import Fact, has, value_of, variable_of
from deduce.engine.state import State
from deduce.engine.technique import Technique
from deduce.mechanics.base import Mechanic, Mix, Options
from deduce.mechanics.loop.clashes import BrokenNode, ShortLoop
from deduce.mechanics.loop.clauses import Clauses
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
                is_passed = len(lines) == 2 and node != self.links.frame
                if is_passed and all(state.came_before(line, fact) for line in lines):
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
        Clauses(self.course, sink).state_rules()

    def refine(self, sink: ClauseSink, values: Sequence[int], assumed: Sequence[int]) -> bool:
        with sink.under(self.course.rule):
            return sink.is_on(self.course.rule) and Clauses(self.course, sink).forbid_several_loops(values, assumed)

    def clash_detectors(self) -> list[Technique]:
        return [BrokenNode(self.course), ShortLoop(self.course)]
