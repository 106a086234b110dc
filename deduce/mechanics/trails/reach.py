"""A step is a king's move, so a trail gets no further from its head than the steps that it has left."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count, counted
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.findings import concluding
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.words import PATTERN, TARGET, Clause, Phrase, Place, Series, Words
from deduce.mechanics.trails.board import TrailBoard
from deduce.mechanics.trails.layers import NINE, OFF
from deduce.mechanics.trails.mechanic import OnTrails
from deduce.mechanics.trails.progress import Progress


class Head(NamedTuple):
    """A trail's `cells` so far, and the most steps that it could have `left`."""

    cells: Sequence[int]
    left: int


def in_reach(board: TrailBoard, heads: Iterable[Head]) -> set[int]:
    return {cell for head in heads if head.left for cell in board.within(head.cells[-1], head.left)}


def cite_lengths(progress: Progress, heads: Iterable[Head]) -> Grounds:
    """That no trail has more steps left."""
    longer = (progress.cite_digits(head.cells[0], range(len(head.cells) + head.left, NINE)) for head in heads)
    return Grounds(fact for facts in longer for fact in facts) + progress.board.every_cell


def steps_left(board: TrailBoard, heads: Sequence[Head]) -> Words:
    """Such as "the unfinished trails have at most two steps from r1c1 and four from r5c5"."""
    circles = tuple(head.cells[0] for head in heads)
    trails = Place("every trail", PATTERN, circles, tuple(board.digit[circle] for circle in circles))
    ends: dict[int, list[Place]] = {}
    for head in sorted(heads, key=lambda head: head.left):
        if head.left:
            ends.setdefault(head.left, []).append(board.cell_place(head.cells[-1], PATTERN))
    if not ends:
        return Clause(trails, "be", "complete")
    amounts = [
        Phrase(count(left) if index else counted(left, "step"), "from", Series(places))
        for index, (left, places) in enumerate(ends.items())
    ]
    return Clause(trails.called("the unfinished trails", is_plural=True), "have", "at most", Series(amounts))


class BeyondReach(OnTrails):
    is_incremental = False

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        board, progress = self._board, self._trails.progress(state)
        heads = [Head(cells, progress.steps_left(trail)) for trail, cells in progress.drawn.items()]
        near = in_reach(board, heads).union(*progress.drawn.values())
        facts = [has(board.trail[cell], OFF) for cell in board.grid.cells if cell not in near]
        load = Load(cases=sum(head.left > 0 for head in heads))
        yield from concluding(state, facts, partial(self._argue, progress, heads), load)

    def _argue(self, progress: Progress, heads: Sequence[Head], state: State, _: Sequence[Fact]) -> Argument:
        board = self._board

        def account(shown: Sequence[Fact]) -> Account:
            cells = board.grid.at((variable_of(fact) - board.trail.start for fact in shown), TARGET)
            reason = steps_left(board, heads)
            if any(head.left for head in heads):
                reason = Phrase(reason, ", too few to reach", cells)
                return Account(cells, [reason], Clause(cells, "be", "on no trail"), None)
            return Account(cells, [reason], Clause(cells, "be", "on no trail"))

        drawn = Grounds.of(progress.cite_drawn(head.cells) for head in heads)
        return Argument(drawn + cite_lengths(progress, heads), account)
