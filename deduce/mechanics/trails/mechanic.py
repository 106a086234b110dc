"""A circle's digit starts a trail of so many steps, each in the direction that the digit underfoot points."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from math import log2
from typing import Any

from deduce.board.board import Board
from deduce.board.marks import Ink, Mark, Ring, Stride
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import Fact, lacks
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import PATTERN, Clause, Phrase
from deduce.mechanics.base import Mechanic, Options
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.trails.board import TrailBoard
from deduce.mechanics.trails.clauses import Clauses
from deduce.mechanics.trails.layers import NINE, WAYS, bearing
from deduce.mechanics.trails.progress import Progress
from deduce.mechanics.trails.walking import Misstep, Walk

_COMPASS_WEIGHT, _CIRCLE_WEIGHT = 30, 4


class Trails(Mechanic):
    builds_on = (Houses,)

    def __init__(self, board: Board, houses: Houses, self_crossing: bool = True) -> None:
        self.board = TrailBoard(board, houses.layout, self_crossing)
        self._model = board.model
        self._last: Progress | None = None
        board.model.gauges.append(self._trails_left)

    @classmethod
    def keys(cls, options: Options) -> Mapping[str, bool]:
        return {"circles": False}

    @classmethod
    def sides(cls) -> tuple[int, int]:
        return NINE, NINE

    def _trails_left(self, state: State) -> float:
        """The compass and the circles' digits count for more than other digits, since so much hangs on them."""
        board = self.board

        def doubt(variable: int) -> float:
            return log2(state.candidates[variable].bit_count() or 1)

        circles = sum(doubt(board.digit[circle]) for circle in board.circles)
        return _COMPASS_WEIGHT * doubt(board.compass) + _CIRCLE_WEIGHT * circles

    def progress(self, state: State) -> Progress:
        last = self._last
        if last is None or last.candidates != state.candidates or last.placed != state.placed:
            self._last = last = Progress(self.board, state, last)
        return last

    def paths(self, values: Sequence[int]) -> list[list[int]] | None:
        """None if one leaves the grid or meets a 9 too soon."""
        board, paths = self.board, []
        for circle in board.circles:
            length = values[board.digit[circle]]
            if length == NINE:
                continue
            path = [circle]
            for _ in range(length):
                digit = values[board.digit[path[-1]]]
                target = board.around[path[-1]][bearing(values[board.compass], digit)]
                if digit == NINE or target is None:
                    return None
                path.append(target)
            paths.append(path)
        return paths

    def check(self, values: Sequence[int]) -> bool:
        if (paths := self.paths(values)) is None:
            return False
        board, visited = self.board, [cell for path in paths for cell in path[1:]]
        middles = [[board.grid.midpoint(*pair) for pair in pairwise(path)] for path in paths]
        crossings = [middle for own in middles for middle in (set(own) if board.may_cross_itself else own)]
        is_clear = len({*visited, *board.circles}) == len(visited) + len(board.circles)
        return is_clear and len(set(crossings)) == len(crossings)

    def answer(self, values: Sequence[int]) -> dict[str, Any]:
        return {"paths": [[*map(self.board.name, path)] for path in self.paths(values) or ()]}

    def add_clauses(self, sink: ClauseSink) -> None:
        Clauses(self.board, self._model, sink).state_rules()

    def clash_detectors(self) -> list[Technique]:
        return [_LostTrail(self)]

    def marks(self) -> list[Mark]:
        return [*map(Ring, self.board.circles)]

    def marks_implied(self, state: State) -> list[Mark]:
        if any(state.placed[variable] == OPEN for variable in self._model.answer_variables):
            return []
        return [Stride(pair, Ink.PLAIN) for trail in Walk(self.board, state.placed).trails for pair in pairwise(trail)]

    def notation(self) -> list[str]:
        return ["A dot marks a cell that is on a trail, and an arrow between two cells is a step."]


class OnTrails(Technique):
    is_incremental = True
    work = 50

    def __init__(self, trails: Trails) -> None:
        self._trails = trails
        self._board = trails.board

    def units(self) -> Sequence[None]:
        return [None]


class _LostTrail(OnTrails):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        compass = self._board.compass
        if not state.candidates[compass]:
            yield Finding((), self._argue_no_compass)
        elif state.placed[compass] != OPEN:
            walk = Walk(self._board, state.placed)
            if walk.misstep:
                yield Finding((), partial(self._argue_misstep, walk, walk.misstep))

    def _argue_no_compass(self, state: State, _: Sequence[Fact]) -> Argument:
        variable = self._board.compass
        compass = state.model.layer_of[variable].at([variable], PATTERN)
        account = Account(compass, [Clause(compass, "have", "no setting left")])
        return Argument(Grounds(lacks(variable, way) for way in range(WAYS)), lambda _: account)

    def _argue_misstep(self, walk: Walk, misstep: Misstep, state: State, _: Sequence[Fact]) -> Argument:
        board = self._board
        compass = board.compass_place([state.placed[board.compass]])

        def account(_: Sequence[Fact]) -> Account:
            reason = Phrase("with", compass, ",", walk.going_wrong(misstep))
            return Account(board.trail_place(misstep.trail[:1]), [reason])

        return Argument(walk.cite_misstep(misstep), account)
