"""Techniques for blocks in order along a line."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from deduce.engine.argument import Argument, Grounds
from deduce.engine.english import MOST_CASES
from deduce.engine.facts import Fact
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.runs.clues import OnClues
from deduce.mechanics.written.runs.line_words import LineWords
from deduce.mechanics.written.runs.squares import BlocksClue
from deduce.mechanics.written.shape import Shape
from deduce.reasoning.blocks.line import Idea, Insight, Limit, Line, line_of
from deduce.reasoning.blocks.misfits import misfit_in
from deduce.reasoning.blocks.packing import UNKNOWN
from deduce.reasoning.terms.tests import ALWAYS

Search = Callable[[Line], Iterator[Insight]]


class BlockLines(Shape):
    @cached_property
    def clues(self) -> list[BlocksClue]:
        return BlocksClue.all_in(self.rules, is_ring=False)

    def covered(self) -> Collection[Demand]:
        return [clue.demand for clue in self.clues if clue.demand.guard is ALWAYS]

    def clash_detectors(self) -> list[Technique]:
        return [BlocksDoNotFit(self.clues)]


class AlongLine(OnClues[BlocksClue]):
    """One thing to look for. Its rungs differ in how many reasons it takes to pin the blocks down."""

    def __init__(self, search: Search, rules: WrittenRules, least: int = 0, most: int = MOST_CASES) -> None:
        super().__init__(rules.shape(BlockLines).clues)
        self._search = search
        self._efforts = range(least, most + 1)

    def look(self, state: State, clue: BlocksClue) -> Iterator[Finding]:
        picture = clue.picture(state.candidates)
        if UNKNOWN not in picture or (line := line_of(picture, clue.lengths)).forward.fails:
            return
        for insight in self._search(line):
            if insight.effort in self._efforts and (facts := clue.marking(state, insight.filled, insight.cleared)):
                yield Finding(facts, partial(self._argue, clue, line, insight), Load(cases=insight.effort))

    def _argue(self, clue: BlocksClue, line: Line, insight: Insight, state: State, _: Sequence[Fact]) -> Argument:
        marks = [*insight.marks, *(cell for limit in insight.limits for cell in line.marks_of(limit))]
        reasons = LineWords(clue, line).reasons(insight)
        # An overlap's sentence has named the cells already.
        link = None if insight.idea is Idea.OVERLAP else "so"
        return clue.argument(state, Grounds(clue.premises(state, sorted(marks))), reasons, link, is_one_stroke=True)


class BlocksDoNotFit(OnClues[BlocksClue]):
    def look(self, state: State, clue: BlocksClue) -> Iterator[Finding]:
        line = line_of(clue.picture(state.candidates), clue.lengths)
        if line.forward.fails:
            yield Finding((), partial(self._argue, clue, line))

    def _argue(self, clue: BlocksClue, line: Line, state: State, _: Sequence[Fact]) -> Argument:
        failure = failure_of(clue, line)
        return clue.argument(state, Grounds(clue.premises(state, failure.marks)), failure.reasons)


class Failure(NamedTuple):
    marks: Sequence[int]
    reasons: list[Words]
    effort: int


def failure_of(clue: BlocksClue, line: Line) -> Failure:
    """The simplest reason why a line can't be filled."""
    longest = max(map(line.most, line.blocks), default=0)
    if run := next((run for run in line.runs if len(run) > longest), None):
        return Failure(run, LineWords(clue, line).overlong(run), 0)
    if misfit := misfit_in(line):
        return Failure(misfit.marks, LineWords(clue, line).misfit(misfit), 1)
    return min((_failure_from(clue, line, is_backward) for is_backward in (False, True)), key=lambda each: each.effort)


def _failure_from(clue: BlocksClue, line: Line, is_backward: bool) -> Failure:
    packing = line.packing(is_backward)
    bound, stray = packing.overflow, []
    if packing.stray is not None:
        bound, stray = packing.starting_after(0, packing.stray), [line.cell(packing.stray, is_backward)]
    assert bound
    limit = Limit(bound, is_backward)
    return Failure(sorted([*line.marks_of(limit), *stray]), LineWords(clue, line).failure(limit, stray), bound.effort)
