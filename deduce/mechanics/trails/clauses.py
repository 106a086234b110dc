"""The trails' rules for the oracle. Each cell counts down the steps to go, which rules out loops."""

from collections.abc import Sequence
from itertools import combinations

from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import bits
from deduce.engine.model import Model
from deduce.mechanics.trails.layers import NINE, NO_STEP, OFF, bearing
from deduce.mechanics.trails.terrain import Terrain


class Clauses:
    def __init__(self, terrain: Terrain, model: Model, sink: ClauseSink) -> None:
        self._terrain = terrain
        self._domains = model.domains
        self._sink = sink
        # By cell, whether it is on a trail with so many steps to go.
        self._to_go = [[sink.fresh() for _ in range(NINE)] for _ in terrain.grid.cells]
        # By cell, the literal of each step that the board allows.
        self._steps = [
            {way: sink.literal(step, way) for way in bits(model.domains[step]) if way != NO_STEP}
            for step in terrain.step
        ]

    def state_rules(self) -> None:
        terrain, sink = self._terrain, self._sink
        for cell, to_go in enumerate(self._to_go):
            rests, off = sink.literal(terrain.step[cell], NO_STEP), sink.literal(terrain.trail[cell], OFF)
            sink.exactly(1, [off, *to_go])
            sink.add([-rests, off, to_go[0]])
            for stays in (off, to_go[0], sink.literal(terrain.digit[cell], NINE)):
                sink.add([-stays, rests])
            self._steering(cell, rests)
            self._crossings(cell)
            if cell in terrain.circles:
                for digit, meaning in enumerate([*to_go[1:], off], 1):
                    sink.add([-sink.literal(terrain.digit[cell], digit), meaning])
                    sink.add([sink.literal(terrain.digit[cell], digit), -meaning])
            else:
                self._arrivals(cell)

    def _steering(self, cell: int, rests: int) -> None:
        terrain, sink = self._terrain, self._sink
        for compass in range(8):
            for digit in range(1, NINE):
                is_set, is_there = sink.literal(terrain.compass, compass), sink.literal(terrain.digit[cell], digit)
                taken = self._steps[cell].get(bearing(compass, digit))
                sink.add([-is_set, -is_there, rests, *([taken] if taken else ())])
                if taken:
                    sink.add([-taken, -is_set, is_there])
                    sink.add([-taken, is_set, -is_there])

    def _arrivals(self, cell: int) -> None:
        sink, to_go = self._sink, self._to_go
        near = ((other, (back + 4) % 8) for back, other in enumerate(self._terrain.around[cell]) if other is not None)
        steps = {other: self._steps[other][way] for other, way in near}
        for pair in combinations(steps.values(), 2):
            sink.add([-taken for taken in pair])
        sink.add([-to_go[cell][-1]])
        for other, taken in steps.items():
            self._same_trail(other, cell, [taken])
        for left in range(NINE - 1):
            arrivals = {other: sink.fresh() for other in steps}
            sink.add([-to_go[cell][left], *arrivals.values()])
            for other, arrives in arrivals.items():
                sink.add([-arrives, steps[other]])
                sink.add([-arrives, to_go[other][left + 1]])
                sink.add([-steps[other], -to_go[other][left + 1], to_go[cell][left]])

    def _crossings(self, cell: int) -> None:
        for way, taken in self._steps[cell].items():
            for other, across in self._terrain.crossing(cell, way):
                if rival := self._steps[other].get(across):
                    self._same_trail(cell, other, [taken, rival])
                    if not self._terrain.may_cross_itself:
                        self._sink.add([-taken, -rival])

    def _same_trail(self, cell: int, other: int, given: Sequence[int]) -> None:
        sink, here, there = self._sink, self._terrain.trail[cell], self._terrain.trail[other]
        for trail in bits(self._domains[here]):
            match = [sink.literal(there, trail)] if self._domains[there] >> trail & 1 else []
            sink.add([*(-literal for literal in given), -sink.literal(here, trail), *match])
