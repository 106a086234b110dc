"""A number is the total length of the four straight arms that leave its node."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile

from deduce.board.board import Board
from deduce.board.edges import LINE
from deduce.board.grid import DIRECTIONS
from deduce.engine.clauses import ClauseSink
from deduce.engine.english import count, sentence
from deduce.engine.facts import Fact
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.base import Mechanic, Options
from deduce.mechanics.runs.number import Number, arms_phrase


class RunLength(Mechanic):
    def __init__(self, board: Board) -> None:
        self.links = board.links
        number_at = {node: Number(self.links, node, value) for node, value in board.numbers.items()}
        self.numbers = list(number_at.values())
        for number in self.numbers:
            number.in_line = [
                (way, distance, number_at[node])
                for way in DIRECTIONS
                for distance, node in enumerate(number.tips[way][: number.value + 1])
                if distance and node in number_at
            ]

    @classmethod
    def holds(cls, options: Options) -> Sequence[str]:
        return ["numbers"]

    def _total(self, node: int, values: Sequence[int]) -> int:
        rays = Number(self.links, node, 0).rays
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
        return [WrongTotal(self)]


def _both(sink: ClauseSink, first: int, second: int) -> int:
    both = sink.fresh()
    sink.add([-both, first])
    sink.add([-both, second])
    sink.add([both, -first, -second])
    return both


class OnNumbers(Technique):
    """A technique that looks at one number and its own arms."""

    def __init__(self, runs: RunLength) -> None:
        self._numbers = runs.numbers
        self._links = runs.links

    def units(self) -> Sequence[Sequence[int] | None]:
        return [number.watched for number in self._numbers]


class WrongTotal(OnNumbers):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        number = self._numbers[unit]
        if sum(drawn := number.drawn_arms(state.placed)) > number.value:
            yield Finding((), partial(self._argue_too_many, number, drawn))
        elif sum(rooms := number.rooms(state.placed)) < number.value:
            yield Finding((), partial(self._argue_too_few, number, rooms))

    def _argue_too_many(self, number: Number, drawn: Sequence[int], state: State, _: Sequence[Fact]) -> OldArgument:
        def words(_: Sequence[Fact]) -> OldWords:
            total = f", making {count(sum(drawn))}" if max(drawn) < sum(drawn) else ""
            return OldWords(sentence(f"{number.name} ~counts {arms_phrase(drawn)}{total}, which is too many"))

        return OldArgument(words, number.cite_drawn(state), (number.clue,))

    def _argue_too_few(self, number: Number, rooms: Sequence[int], state: State, _: Sequence[Fact]) -> OldArgument:
        def words(_: Sequence[Fact]) -> OldWords:
            room = f"room for only {arms_phrase(rooms)}" if sum(rooms) else f"no room for a {self._links.nouns.line}"
            return OldWords(sentence(f"{number.name} ~has {room}, so it ~can't make {number.value}"))

        return OldArgument(words, number.cite_room(state), (number.clue,))
