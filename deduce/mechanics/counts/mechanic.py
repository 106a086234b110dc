"""A number counts the sides of its cell that the loop runs along."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from deduce.board.board import Board
from deduce.board.edges import EMPTY, LINE
from deduce.board.walls import Walls
from deduce.engine.clauses import ClauseSink
from deduce.engine.english import count, counted
from deduce.mechanics.base import Mix, Options
from deduce.mechanics.loop.mechanic import SingleLoop
from deduce.mechanics.loop.shapes import Shape, ShapedClue, ShapedClues


class Count(ShapedClue):
    def __init__(self, board: Board, walls: Walls, cell: int) -> None:
        sides = walls.sides(cell)
        super().__init__(board, cell, sides, sides)
        self.value = board.numbers[cell]
        self._walls = walls

    def _shapes(self) -> Iterator[Shape]:
        for lines in combinations(self.core, self.value):
            name = f"take {self._walls.its(self.cell, lines)}" if lines else "take no side"
            if 0 < self.value == len(self.core) - 1:
                name = f"leave out {self._walls.its(self.cell, set(self.core).difference(lines))}"
            yield Shape(name, {side: LINE if side in lines else EMPTY for side in self.core})

    def lack(self, values: Sequence[int]) -> str:
        marks = [values[side] for side in self.core]
        if marks.count(LINE) > self.value:
            return f"{counted(self.value + 1, 'line')}{', one too many' * bool(self.value)}"
        return f"{count(len(marks) + 1 - self.value)} empty {'side' if self.value == len(marks) else 'sides'}"


class SideCount(ShapedClues):
    clues: list[Count]

    def __init__(self, board: Board, loop: SingleLoop) -> None:
        super().__init__(board, loop)
        self.walls = board.walls()
        self.clues = [Count(board, self.walls, cell) for cell in board.numbers]

    @classmethod
    def holds(cls, options: Options) -> Sequence[str]:
        return ["numbers"]

    @classmethod
    def objection(cls, mix: Mix) -> str | None:
        return None if mix[SingleLoop]["along"] == "walls" else "needs 'single-loop: {along: walls}'"

    def _total(self, cell: int, values: Sequence[int]) -> int:
        return sum(values[side] == LINE for side in self.walls.sides(cell))

    def check(self, values: Sequence[int]) -> bool:
        return all(self._total(cell, values) == number for cell, number in self.board.numbers.items())

    def read_clues(self, values: Sequence[int]) -> dict[int, str]:
        return {cell: str(self._total(cell, values)) for cell in self.board.grid.cells}

    def add_clauses(self, sink: ClauseSink) -> None:
        for clue in self.clues:
            lines = [sink.literal(side, LINE) for side in clue.core]
            for too_many in combinations(lines, clue.value + 1):
                sink.add([-literal for literal in too_many], clue.clue)
            for too_few in combinations(lines, max(0, len(lines) - clue.value + 1)):
                sink.add(too_few, clue.clue)
