"""The trails' rules for the oracle. Each cell counts down the steps to go, which rules out loops."""

from collections.abc import Sequence
from itertools import combinations

from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import bits
from deduce.engine.model import Model
from deduce.mechanics.trails.board import TrailBoard
from deduce.mechanics.trails.layers import NINE, NO_STEP, OFF, WAYS, bearing


class Clauses:
    def __init__(self, board: TrailBoard, model: Model, sink: ClauseSink) -> None:
        self._board = board
        self._domains = model.domains
        self._sink = sink
        # By cell, whether it is on a trail with so many steps to go.
        self._to_go = [[sink.fresh() for _ in range(NINE)] for _ in board.grid.cells]
        # By cell, the literal of each step that the board allows.
        self._steps = [
            {way: sink.literal(step, way) for way in bits(model.domains[step]) if way != NO_STEP} for step in board.step
        ]

    def state_rules(self) -> None:
        board, sink = self._board, self._sink
        for cell, to_go in enumerate(self._to_go):
            # These only say what the notes mean: a cell has a step just when it has some steps to go.
            rests, off = sink.literal(board.step[cell], NO_STEP), sink.literal(board.trail[cell], OFF)
            sink.exactly(1, [off, *to_go])
            sink.add([-rests, off, to_go[0]])
            sink.add([-off, rests])
            sink.add([-to_go[0], rests])
            with sink.under(board.rule_at[cell]):
                sink.add([-sink.literal(board.digit[cell], NINE), rests])
                self._steering(cell, rests)
                if cell in board.circles:
                    self._start(cell, off)
                else:
                    self._arrivals(cell)
            self._crossings(cell)

    def _start(self, circle: int, off: int) -> None:
        for digit, meaning in enumerate([*self._to_go[circle][1:], off], 1):
            is_there = self._sink.literal(self._board.digit[circle], digit)
            self._sink.add([-is_there, meaning])
            self._sink.add([is_there, -meaning])

    def _steering(self, cell: int, rests: int) -> None:
        board, sink = self._board, self._sink
        for compass in range(WAYS):
            for digit in range(1, NINE):
                is_set, is_there = sink.literal(board.compass, compass), sink.literal(board.digit[cell], digit)
                taken = self._steps[cell].get(bearing(compass, digit))
                sink.add([-is_set, -is_there, rests, *([taken] if taken else ())])
                if taken:
                    sink.add([-taken, -is_set, is_there])
                    sink.add([-taken, is_set, -is_there])

    def _arrivals(self, cell: int) -> None:
        sink, to_go = self._sink, self._to_go
        steps = {other: self._steps[other][way] for other, way in self._board.ways_in(cell).items()}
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
            for other, across in self._board.crossing(cell, way):
                if rival := self._steps[other].get(across):
                    with self._sink.under(self._board.crossing_rule(cell, way)):
                        self._same_trail(cell, other, [taken, rival])
                        if not self._board.may_cross_itself:
                            self._sink.add([-taken, -rival])

    def _same_trail(self, cell: int, other: int, given: Sequence[int]) -> None:
        sink, here, there = self._sink, self._board.trail[cell], self._board.trail[other]
        for trail in bits(self._domains[here]):
            match = [sink.literal(there, trail)] if self._domains[there] >> trail & 1 else []
            sink.add([*(-literal for literal in given), -sink.literal(here, trail), *match])
