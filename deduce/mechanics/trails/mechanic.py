"""A circle's digit starts a trail of so many steps, each in the direction that the digit underfoot points."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations, pairwise
from typing import Any

from deduce.board.board import Board
from deduce.board.marks import Mark, Ring, Role, Stride
from deduce.core.clauses import ClauseSink
from deduce.core.facts import Fact, bits, has, lacks
from deduce.core.state import OPEN, State
from deduce.core.technique import Argument, Finding, Technique, Words
from deduce.core.voice import listing, sentence
from deduce.mechanics.base import Mechanic, Options
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.trails.layers import NINE, NO_STEP, OFF, POINT_NAMES, bearing
from deduce.mechanics.trails.survey import Survey
from deduce.mechanics.trails.terrain import Terrain, Walk


class Trails(Mechanic):
    builds_on = (Houses,)

    def __init__(self, board: Board, houses: Houses, self_crossing: bool = True) -> None:
        self.terrain = Terrain(board, houses.layout, self_crossing)
        self._model = board.model
        self._last: Survey | None = None

    @classmethod
    def keys(cls, options: Options) -> Mapping[str, bool]:
        return {"circles": False}

    @classmethod
    def sides(cls) -> tuple[int, int]:
        return NINE, NINE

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
        terrain, literal = self.terrain, sink.literal
        # By cell, whether it is on a trail with so many steps to go.
        to_go = [[sink.fresh() for _ in range(NINE)] for _ in terrain.grid.cells]
        ways_in: list[list[int]] = [[] for _ in terrain.grid.cells]
        for cell, step in enumerate(terrain.step):
            rests, off, ways = literal(step, NO_STEP), literal(terrain.trail[cell], OFF), self._ways(cell)
            sink.exactly(1, [off, *to_go[cell]])
            sink.add([-rests, off, to_go[cell][0]])
            for stays in (off, to_go[cell][0], literal(terrain.digit[cell], NINE)):
                sink.add([-stays, rests])
            for compass in range(8):
                for digit in range(1, NINE):
                    way, steering = (
                        bearing(compass, digit),
                        [literal(terrain.compass, compass), literal(terrain.digit[cell], digit)],
                    )
                    sink.add([-steering[0], -steering[1], rests, *([literal(step, way)] if way in ways else ())])
                    for one, other in (steering, steering[::-1]) if way in ways else ():
                        sink.add([-literal(step, way), -one, other])
            for way, target in ways.items():
                ways_in[target].append(taken := literal(step, way))
                for left in range(1, NINE):
                    sink.add([-taken, -to_go[cell][left], to_go[target][left - 1]])
                    sink.add([-taken, to_go[cell][left], -to_go[target][left - 1]])
                self._same_trail(sink, cell, target, [taken])
                for other, across in terrain.crossing(cell, way):
                    if across in self._ways(other):
                        both = [taken, literal(terrain.step[other], across)]
                        self._same_trail(sink, cell, other, both)
                        if not terrain.may_cross_itself:
                            sink.add([-one for one in both])
        for cell, steps in enumerate(ways_in):
            off = literal(terrain.trail[cell], OFF)
            for digit, meaning in enumerate([*to_go[cell][1:], off], 1) if cell in terrain.circles else ():
                sink.add([-literal(terrain.digit[cell], digit), meaning])
            if cell not in terrain.circles:
                sink.add([off, *steps])
            for pair in combinations(steps, 2):
                sink.add([-one for one in pair])

    def _ways(self, cell: int) -> dict[int, int]:
        ways = bits(self._model.domains[self.terrain.step[cell]] & ~(1 << NO_STEP))
        return {way: self.terrain.around[cell][way] or 0 for way in ways}

    def _same_trail(self, sink: ClauseSink, cell: int, other: int, given: Sequence[int]) -> None:
        here, there = self.terrain.trail[cell], self.terrain.trail[other]
        for trail in bits(self._model.domains[here]):
            match = [sink.literal(there, trail)] if self._model.domains[there] >> trail & 1 else []
            sink.add([*(-literal for literal in given), -sink.literal(here, trail), *match])

    def clash_detectors(self) -> list[Technique]:
        return [_LostTrail(self)]

    def marks(self) -> list[Mark]:
        return [*map(Ring, self.terrain.circles)]

    def marks_implied(self, state: State) -> list[Mark]:
        is_finished = all(state.placed[variable] != OPEN for variable in self._model.answer_variables)
        return [Stride(pair, Role.PLAIN) for pair in self.terrain.strides(state.placed)] if is_finished else []

    def notes(self) -> list[str]:
        return ["A dot marks a cell that is on a trail, and an arrow between two cells is a step."]


class OnTrails(Technique):
    is_incremental = True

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
            words, gone = Words("No compass ~is left."), [lacks(terrain.compass, way) for way in range(8)]
            yield Finding((), lambda state, _: Argument(lambda _: words, gone))
        elif state.placed[terrain.compass] != OPEN and (walk := terrain.walk(state.placed)).fault:
            yield Finding((), partial(self._argue, walk))

    def _argue(self, walk: Walk, state: State, _: Sequence[Fact]) -> Argument:
        start, *rest = map(self._name, walk.trails[-1])
        route = f" ~runs by {listing(rest)}, and then" * bool(rest)
        text = (
            f"with 1 as {POINT_NAMES[state.placed[self._terrain.compass]]}, the trail from {start}{route} {walk.fault}"
        )
        return Argument(
            lambda _: Words(sentence(text)), self.cite_walk(walk, state), nodes=[c for t in walk.trails for c in t]
        )
