"""A number counts the sides of its cell that the loop runs along."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from deduce.board.board import Board
from deduce.board.edges import EMPTY, LINE
from deduce.board.walls import Walls
from deduce.engine.argument import Grounds
from deduce.engine.clauses import ClauseSink
from deduce.engine.english import counted
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Technique
from deduce.engine.words import BLOCKER, Clause, Phrase, Place
from deduce.mechanics.base import Mix, Options
from deduce.mechanics.counts.counting import LinesRound
from deduce.mechanics.loop.mechanic import SingleLoop
from deduce.mechanics.loop.shapes import Limit, Shape, ShapedClue, ShapedClues
from deduce.reasoning.citing import settled
from deduce.reasoning.count import WrongCount


class Number(ShapedClue):
    def __init__(self, board: Board, walls: Walls, cell: int, rule_at: Sequence[str]) -> None:
        sides = walls.sides(cell)
        super().__init__(board, cell, sides, sides)
        self.value = board.numbers[cell]
        self._walls = walls
        self._rule_at = rule_at

    def _shapes(self) -> Iterator[Shape]:
        for lines in combinations(self.core, self.value):
            marks = {side: LINE if side in lines else EMPTY for side in self.core}
            if not lines:
                yield Shape("take", "no side", marks)
            elif self.value == len(self.core) - 1:
                left_out = set(self.core).difference(lines)
                yield Shape("leave out", self._walls.its(self.cell, left_out), marks, is_one_mark=True)
            else:
                yield Shape("take", self._walls.its(self.cell, lines), marks, is_one_mark=self.value == 1)

    def limits(self, state: State) -> Iterator[Limit]:
        """The marks that lead away from a corner limit how many of its two sides there the number takes."""
        walls, values = self._walls, state.placed
        for dot, corner in walls.corners_of(self.cell):
            away = [edge for edge in walls.edges_at(dot) if edge not in self.core]
            own = [edge for edge in walls.edges_at(dot) if edge in self.core]
            lines = [edge for edge in away if values[edge] == LINE]
            is_settled = all(values[edge] != OPEN for edge in away)
            if any(values[side] != OPEN for side in own) or len(lines) > 1 or not (lines or is_settled):
                continue
            allowed: tuple[int, ...]
            if not lines:
                sight, amount, allowed = "no line", "both sides there or neither", (0, 2)
            elif is_settled:
                sight, amount, allowed = "just one line", "exactly one side there", (1,)
            else:
                sight, amount, allowed = "a line", "at most one side there", (0, 1)
            marked = tuple(away if is_settled else lines)
            leading = Phrase(Place(sight, BLOCKER, variables=marked), f"reaching its {corner} corner")
            words = Phrase(Clause(self.place(), "have", leading), ", so", Clause("it", "take", amount))
            ruled_out = [shape for shape in self.fitting(values) if shape.lines_on(own) not in allowed]
            yield Limit(words, Grounds(settled(state, marked), rules=[self._rule_at[dot]]), ruled_out)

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
        self.clues = [Number(board, self.walls, cell, self.course.rule_at) for cell in board.numbers]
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
