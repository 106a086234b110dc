"""A circle's digit starts a trail of so many steps, each in the direction that the digit underfoot points."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from math import log2
from typing import Any

from deduce.board.board import Board
from deduce.board.marks import Ink, Mark, Ring, Stride
from deduce.engine.clauses import ClauseSink
from deduce.engine.english import listing, sentence
from deduce.engine.facts import Fact, has, lacks
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.base import Mechanic, Options
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.trails.clauses import Clauses
from deduce.mechanics.trails.layers import NINE, POINT_NAMES, bearing
from deduce.mechanics.trails.survey import Survey
from deduce.mechanics.trails.terrain import Terrain, Walk

_COMPASS_WEIGHT, _CIRCLE_WEIGHT = 30, 4


class Trails(Mechanic):
    builds_on = (Houses,)

    def __init__(self, board: Board, houses: Houses, self_crossing: bool = True) -> None:
        self.terrain = Terrain(board, houses.layout, self_crossing)
        self._model = board.model
        self._last: Survey | None = None
        board.model.gauges.append(self._trails_left)

    @classmethod
    def keys(cls, options: Options) -> Mapping[str, bool]:
        return {"circles": False}

    @classmethod
    def sides(cls) -> tuple[int, int]:
        return NINE, NINE

    def _trails_left(self, state: State) -> float:
        """The compass and the circles' digits count for more than other digits, since so much hangs on them."""
        terrain = self.terrain
        choices = [
            state.candidates[v].bit_count() or 1
            for v in (terrain.compass, *(terrain.digit[c] for c in terrain.circles))
        ]
        return _COMPASS_WEIGHT * log2(choices[0]) + _CIRCLE_WEIGHT * sum(map(log2, choices[1:]))

    def survey(self, state: State) -> Survey:
        last = self._last
        if last is None or last.candidates != state.candidates or last.placed != state.placed:
            self._last = last = Survey(self.terrain, state)
        return last

    def paths(self, values: Sequence[int]) -> list[list[int]] | None:
        """None if one leaves the grid or meets a 9 too soon."""
        terrain, paths = self.terrain, []
        for circle in (circle for circle in terrain.circles if values[terrain.digit[circle]] != NINE):
            paths.append(path := [circle])
            for _ in range(values[terrain.digit[circle]]):
                digit = values[terrain.digit[path[-1]]]
                if digit == NINE or (cell := terrain.around[path[-1]][bearing(values[terrain.compass], digit)]) is None:
                    return None
                path.append(cell)
        return paths

    def check(self, values: Sequence[int]) -> bool:
        if (paths := self.paths(values)) is None:
            return False
        terrain, visited = self.terrain, [cell for path in paths for cell in path[1:]]
        middles = [[terrain.grid.midpoint(*pair) for pair in pairwise(path)] for path in paths]
        crossings = [middle for own in middles for middle in (set(own) if terrain.may_cross_itself else own)]
        is_clear = len({*visited, *terrain.circles}) == len(visited) + len(terrain.circles)
        return is_clear and len(set(crossings)) == len(crossings)

    def answer(self, values: Sequence[int]) -> dict[str, Any]:
        return {"paths": [[*map(self.terrain.name, path)] for path in self.paths(values) or ()]}

    def add_clauses(self, sink: ClauseSink) -> None:
        Clauses(self.terrain, self._model, sink).state_rules()

    def clash_detectors(self) -> list[Technique]:
        return [_LostTrail(self)]

    def marks(self) -> list[Mark]:
        return [*map(Ring, self.terrain.circles)]

    def marks_implied(self, state: State) -> list[Mark]:
        is_finished = all(state.placed[variable] != OPEN for variable in self._model.answer_variables)
        return [Stride(pair, Ink.PLAIN) for pair in self.terrain.strides(state.placed)] if is_finished else []

    def notes(self) -> list[str]:
        return ["A dot marks a cell that is on a trail, and an arrow between two cells is a step."]


class OnTrails(Technique):
    is_incremental = True
    work = 50

    def __init__(self, trails: Trails) -> None:
        self._trails = trails
        self._terrain = trails.terrain
        self._name = trails.terrain.name

    def units(self) -> Sequence[None]:
        return [None]

    def cite_walk(self, walk: Walk, state: State) -> list[Fact]:
        terrain, placed = self._terrain, state.placed
        cells = terrain.steering(walk.trails, placed) + terrain.circles * walk.is_whole
        return [has(variable, placed[variable]) for variable in (terrain.compass, *(terrain.digit[c] for c in cells))]


class _LostTrail(OnTrails):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        terrain = self._terrain
        if not state.candidates[terrain.compass]:
            words, gone = OldWords("No compass ~is left."), [lacks(terrain.compass, way) for way in range(8)]
            yield Finding((), lambda state, _: OldArgument(lambda _: words, gone))
        elif state.placed[terrain.compass] != OPEN and (walk := terrain.walk(state.placed)).fault:
            yield Finding((), partial(self._argue, walk))

    def _argue(self, walk: Walk, state: State, _: Sequence[Fact]) -> OldArgument:
        start, *rest = map(self._name, walk.trails[-1])
        route = f" ~runs by {listing(rest)}, and then" * bool(rest)
        text = (
            f"with 1 as {POINT_NAMES[state.placed[self._terrain.compass]]}, the trail from {start}{route} {walk.fault}"
        )
        return OldArgument(
            lambda _: OldWords(sentence(text)), self.cite_walk(walk, state), nodes=[c for t in walk.trails for c in t]
        )
