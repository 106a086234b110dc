"""A number is the total length of the four straight arms that leave its node."""

from collections.abc import Sequence
from itertools import takewhile

from deduce.board.board import Board
from deduce.board.edges import LINE
from deduce.board.grid import DIRECTIONS
from deduce.engine.clauses import ClauseSink
from deduce.engine.technique import Technique
from deduce.mechanics.base import Mechanic, Options
from deduce.mechanics.runs.number import InLine, Number
from deduce.reasoning.sight import WrongSight


class RunLength(Mechanic):
    def __init__(self, board: Board) -> None:
        self.links = board.links
        number_at = {node: Number(self.links, node, value) for node, value in board.numbers.items()}
        self.numbers = list(number_at.values())
        for number in self.numbers:
            number.in_line = [
                InLine(way, distance, number_at[node])
                for way in DIRECTIONS
                for distance, node in enumerate(number.tips[way][: number.value + 1])
                if distance and node in number_at
            ]

    @classmethod
    def holds(cls, options: Options) -> Sequence[str]:
        return ["numbers"]

    def _total(self, node: int, values: Sequence[int]) -> int:
        rays = [self.links.straight_on(node, way) for way in DIRECTIONS]
        return sum(1 for ray in rays for _ in takewhile(lambda edge: values[edge] == LINE, ray))

    def check(self, values: Sequence[int]) -> bool:
        return all(self._total(number.node, values) == number.value for number in self.numbers)

    def read_clues(self, values: Sequence[int]) -> dict[int, str]:
        return {node: str(total) for node in self.links.nodes if (total := self._total(node, values))}

    def add_clauses(self, sink: ClauseSink) -> None:
        for number in self.numbers:
            counted: list[int] = []
            for ray in number.near:
                for index, edge in enumerate(ray):
                    line = sink.literal(edge, LINE)
                    counted.append(_both(sink, counted[-1], line) if index else line)
            sink.exactly(number.value, counted, number.clue)

    def clash_detectors(self) -> list[Technique]:
        return [WrongSight(self.numbers)]


def _both(sink: ClauseSink, first: int, second: int) -> int:
    both = sink.fresh()
    sink.add([-both, first])
    sink.add([-both, second])
    sink.add([both, -first, -second])
    return both
