"""Edge logic: a block along the edge of what is open starts the blocks that cross it, and so draws the next line."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from deduce.engine.argument import Argument, Grounds
from deduce.engine.facts import Fact
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import CASE, Clause, Phrase, Series, Words, Would
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.runs.line_words import LineWords
from deduce.mechanics.written.runs.lines import BlockLines, failure_of
from deduce.mechanics.written.runs.squares import BlocksClue
from deduce.reasoning.blocks.insights import anchored, overlap
from deduce.reasoning.blocks.line import Insight, Line, line_of
from deduce.reasoning.blocks.packing import CLEAR, FILLED, UNKNOWN
from deduce.reasoning.citing import needed
from deduce.reasoning.indexes import by_each
from deduce.reasoning.terms.tests import ALWAYS

# The next line must fail for so few reasons.
_MOST_EFFORT = 2


class _Start(NamedTuple):
    """If a cell is filled, it starts a block of the crossing `clue`, which gives the `sign` of the variable `after`."""

    clue: BlocksClue
    settled: list[int]
    after: int
    sign: str


class _Trial(NamedTuple):
    """With the `place` filled, the `insight` fills more, and the `starts` among them spoil the `neighbour`."""

    clue: BlocksClue
    place: int
    line: Line
    insight: Insight | None
    neighbour: BlocksClue
    # By their places along the neighbour.
    starts: Mapping[int, _Start]


def _drawn(picture: str, signs: Mapping[int, str]) -> str:
    return "".join(signs.get(place, sign) for place, sign in enumerate(picture))


class EdgeLogic(Technique):
    is_slow = True
    is_for_trials = False

    def __init__(self, rules: WrittenRules) -> None:
        clues = rules.shape(BlockLines).clues
        self._clues = [clue for clue in clues if clue.demand.guard is ALWAYS and clue.direction is not None]
        # One line's marks mean the same to another only if they read the same test.
        if len({test.mask for clue in self._clues for test in clue.open_tests.values()}) > 1:
            self._clues = []
        self._through = by_each(self._clues, lambda clue: clue.watched)

    def units(self) -> Sequence[Sequence[int]]:
        return [[*self._through]] if self._clues else []

    def _starts(self, lines: Mapping[BlocksClue, Line]) -> dict[int, list[_Start]]:
        """By the first open variable from each end of each line."""
        starts: dict[int, list[_Start]] = {}
        for clue, line in lines.items():
            for is_backward in (False, True):
                packing = line.packing(is_backward)
                has_two_open = packing.picture.startswith(UNKNOWN * 2, packing.settled)
                if not has_two_open or packing.finished == len(line.lengths):
                    continue
                *settled, first, second = (line.cell(index, is_backward) for index in range(packing.settled + 2))
                if length := line.lengths[line.block(packing.finished, is_backward)]:
                    start = _Start(clue, settled, clue.open_tests[second].variable, FILLED if length > 1 else CLEAR)
                    starts.setdefault(clue.open_tests[first].variable, []).append(start)
        return starts

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        if not all(map(state.candidates.__getitem__, self._through)):
            return
        lines = {clue: line_of(clue.picture(state.candidates), clue.lengths) for clue in self._clues}
        if any(line.forward.fails for line in lines.values()):
            return
        starts = self._starts(lines)
        for clue in self._clues:
            for place, test in clue.open_tests.items():
                is_on_edge = any(start.clue is not clue for start in starts.get(test.variable, ()))
                if is_on_edge and (trial := next(self._trials(lines, starts, clue, place), None)):
                    load = Load(length=2 * len(trial.starts))
                    yield Finding(clue.marking(state, (), [place]), partial(self._argue, trial), load)

    def _trials(
        self, lines: Mapping[BlocksClue, Line], starts: Mapping[int, list[_Start]], clue: BlocksClue, place: int
    ) -> Iterator[_Trial]:
        line = line_of(_drawn(lines[clue].picture, {place: FILLED}), clue.lengths)
        if line.forward.fails:
            return
        for insight in (None, *anchored(line), *(each for each in overlap(line) if each.effort <= _MOST_EFFORT)):
            filled = (place, *(insight.filled if insight else ()))
            for other, found in self._beside(starts, clue, filled).items():
                spoils = partial(self._spoils, other, lines[other], found)
                if spoils([*found]):
                    yield _Trial(clue, place, line, insight, other, {at: found[at] for at in needed(found, spoils)})

    def _beside(
        self, starts: Mapping[int, list[_Start]], clue: BlocksClue, filled: Sequence[int]
    ) -> dict[BlocksClue, dict[int, _Start]]:
        """The lines that get marks from the crossing blocks that start at these places, and where."""
        beside: dict[BlocksClue, dict[int, _Start]] = {}
        for place in filled:
            for start in starts.get(clue.open_tests[place].variable, ()):
                if start.clue is clue:
                    continue
                for other in self._through[start.after]:
                    if other is not start.clue:
                        beside.setdefault(other, {})[other.variables.index(start.after)] = start
        return beside

    def _spoils(self, clue: BlocksClue, line: Line, starts: Mapping[int, _Start], places: Sequence[int]) -> bool:
        spoilt = line_of(_drawn(line.picture, {place: starts[place].sign for place in places}), clue.lengths)
        return spoilt.forward.fails and failure_of(clue, spoilt).effort <= _MOST_EFFORT

    def _argue(self, trial: _Trial, state: State, _: Sequence[Fact]) -> Argument:
        clue, other, insight = trial.clue, trial.neighbour, trial.insight
        signs = {place: start.sign for place, start in trial.starts.items()}
        failure = failure_of(other, line_of(_drawn(other.picture(state.candidates), signs), other.lengths))
        grounds = [other.demand.grounds, Grounds(other.premises(state, sorted({*failure.marks} - {*signs})))]
        for start in trial.starts.values():
            grounds += [start.clue.demand.grounds, Grounds(start.clue.premises(state, start.settled))]
        marks = []
        for sign in (FILLED, CLEAR):
            if places := [place for place in signs if signs[place] == sign]:
                marks.append(Phrase(other.span(places, CASE), other.word(sign == FILLED, len(places))))
        opening = Phrase("if", clue.at([trial.place], CASE), "were", clue.word(True), ",")
        crossing = Phrase("the crossing", "numbers" if len(signs) > 1 else "number")
        making = Would(Clause(crossing, "make", Series(marks)))
        reasons: list[Words] = [Phrase(opening, making)]
        if insight:
            read = {*insight.marks, *(cell for limit in insight.limits for cell in trial.line.marks_of(limit))}
            grounds.append(Grounds(clue.premises(state, sorted(read - {trial.place}))))
            blocks = Series(map(LineWords(clue, trial.line).block, insight.blocks))
            covering = Would(Clause(blocks, "cover", clue.span(insight.filled, CASE), "too"))
            reasons = [Phrase(opening, covering), making]
        return clue.argument(state, Grounds.of(grounds), [*reasons, *map(Would, failure.reasons)])
