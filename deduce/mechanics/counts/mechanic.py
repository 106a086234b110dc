"""A number counts the sides of its cell that the loop runs along."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from deduce.board.board import Board
from deduce.board.edges import EMPTY, LINE
from deduce.board.walls import Walls
from deduce.engine.clauses import ClauseSink
from deduce.engine.english import counted
from deduce.engine.technique import Technique
from deduce.mechanics.base import Mix, Options
from deduce.mechanics.counts.counting import LinesRound
from deduce.mechanics.loop.mechanic import SingleLoop
from deduce.mechanics.loop.shapes import Shape, ShapedClue, ShapedClues
from deduce.reasoning.count import WrongCount


class Number(ShapedClue):
    def __init__(self, board: Board, walls: Walls, cell: int) -> None:
        sides = walls.sides(cell)
        super().__init__(board, cell, sides, sides)
        self.value = board.numbers[cell]
        self._walls = walls

    def _shapes(self) -> Iterator[Shape]:
        for lines in combinations(self.core, self.value):
            marks = {side: LINE if side in lines else EMPTY for side in self.core}
            if not lines:
                yield Shape("take", "no side", marks)
            elif self.value == len(self.core) - 1:
                yield Shape("leave out", self._walls.its(self.cell, set(self.core).difference(lines)), marks)
            else:
                yield Shape("take", self._walls.its(self.cell, lines), marks)

    def _sides_with(self, values: Sequence[int], value: int) -> list[int]:
        return [side for side in self.core if values[side] == value]

    def lack(self, values: Sequence[int]) -> str:
        lines, empties = len(self._sides_with(values, LINE)), len(self._sides_with(values, EMPTY))
        if lines > self.value:
            return counted(lines, "line")
        if lines + empties < len(self.core):
            return counted(empties, "empty side")
        return f"only {counted(lines, 'line')}" if lines else "no line"

    def against(self, values: Sequence[int]) -> list[int]:
        """If nothing fits, these are just the sides that `lack` counts."""
        if self.can_fit(values):
            return super().against(values)
        lines = self._sides_with(values, LINE)
        return lines if len(lines) > self.value else self._sides_with(values, EMPTY)


class SideCount(ShapedClues):
    clues: list[Number]

    def __init__(self, board: Board, loop: SingleLoop) -> None:
        super().__init__(board, loop)
        self.walls = board.walls()
        self.clues = [Number(board, self.walls, cell) for cell in board.numbers]
        self.counts = [LinesRound(clue, clue.value, self.walls) for clue in self.clues]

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

    def clash_detectors(self) -> list[Technique]:
        return [WrongCount(self.counts)]

    def read_clues(self, values: Sequence[int]) -> dict[int, str]:
        return {cell: str(self._total(cell, values)) for cell in self.board.grid.cells}

    def add_clauses(self, sink: ClauseSink) -> None:
        for clue in self.clues:
            lines = [sink.literal(side, LINE) for side in clue.core]
            for too_many in combinations(lines, clue.value + 1):
                sink.add([-literal for literal in too_many], clue.clue)
            for too_few in combinations(lines, max(0, len(lines) - clue.value + 1)):
                sink.add(too_few, clue.clue)
