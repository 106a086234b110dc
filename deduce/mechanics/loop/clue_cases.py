"""Clue cases: go through the shapes that a pearl or a number has left."""

from collections.abc import Callable, Iterator
from functools import partial

from deduce.engine.argument import Grounds
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import Phrase
from deduce.mechanics.loop.cases import Listing, ShapeCases
from deduce.mechanics.loop.remembered import Remembered
from deduce.mechanics.loop.shapes import ShapedClue, ShapedClues
from deduce.mechanics.loop.sketch import Fault
from deduce.reasoning.cases import weigh
from deduce.reasoning.citing import settled


class ClueCases(ShapeCases):
    def __init__(self, source: ShapedClues, follows: int = 0) -> None:
        super().__init__(source.course, follows)
        self._source = source
        # By a clue and the marks round it.
        self._listed: dict[tuple[ShapedClue, object], list[Listing]] = {}
        self._remembered = Remembered(source.course, self._reads_at)

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        barren = self._remembered.standing(state)
        for clue in self._source.clues:
            if clue not in barren and OPEN in map(state.placed.__getitem__, clue.core):
                yield from self._weigh(state, clue)

    def _weigh(self, state: State, clue: ShapedClue) -> list[Finding]:
        """It tries each way to list the clue's shapes, the simplest first."""
        key = clue, clue.marks_round(state.placed)
        if key not in self._listed:
            self._listed[key] = self._listing(clue, state)
        *outlines, whole = self._listed[key]
        findings: list[Finding] = []
        tried = [self._sketcher(whole)(state)] if outlines else []
        # An outline says less than its shapes, so it can't lead anywhere if they do not.
        if not (tried and tried[0].lead_nowhere):
            for listing in (*outlines, whole._replace(limits=[*clue.limits(state)])):
                sketcher = self._sketcher(listing)
                tried.append(sketcher(state))
                if any(True for _ in tried[-1].deductions()):
                    findings += weigh(state, sketcher, tried[-1])
        # A written rule's stops read marks of their own, and what a trial supposes will not last.
        if not findings and self._course.find_stop is None and state.supposed_from is None:
            nodes = [node for edge in clue.edges for node in self._course.links.ends[edge]]
            sketches = [sketch for cases in tried for sketch in cases.cases]
            self._remembered.add(clue, nodes, sketches, ())
        return findings

    def _reads_at(self, node: int) -> set[int]:
        edges = self._course.links.edges_at(node)
        return {*edges, *(read for edge in edges for clue in self._source.clues_at[edge] for read in clue.edges)}

    def _listing(self, clue: ShapedClue, state: State) -> list[Listing]:
        against = clue.against(state.placed)
        subject, grounds = clue.place(against), clue.grounds + Grounds(settled(state, against))
        lists = [*clue.outlines(state.placed), clue.fitting(state.placed)]
        return [Listing(subject, shapes, grounds) for shapes in lists]

    def _spoils(self, state: State, values: list[int], edge: int) -> Callable[[], Fault] | None:
        for clue in self._source.clues_at[edge]:
            if not clue.can_fit(values):
                return partial(self._fault, clue, values)
        return None

    def _fault(self, clue: ShapedClue, values: list[int]) -> Fault:
        return Fault(Phrase("leave", clue.place(), f"with {clue.lack(values)}"), clue.against(values), clue.grounds)
