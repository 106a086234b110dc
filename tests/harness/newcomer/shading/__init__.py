"""A genre that deduce has never met: shade cells, so that each number counts the shaded ones in its 3x3 block."""

from deduce.board.layer import BoardLayer, Gesture
from deduce.board.marks import Shade
from deduce.engine.argument import Grounds
from deduce.engine.facts import value_of, variable_of
from deduce.engine.state import OPEN
from deduce.engine.words import TARGET, Clause, Series
from deduce.mechanics.base import Mechanic, TechniqueSpec
from deduce.reasoning.count import Amounts, Count, Counting, WrongCount

SHADED, WHITE = 0, 1


class Shades(BoardLayer):
    gesture = Gesture.CYCLE

    def __init__(self, grid):
        super().__init__(grid.cells, 1 << SHADED | 1 << WHITE)
        self.background = WHITE
        self.grid = grid

    def cells(self, variable):
        return (variable,)

    def place(self, variable):
        return f"cell:{self.grid.name(variable)}"

    def position(self, variable):
        return self.grid.midpoint(variable, variable)

    def value_name(self, value):
        return "shaded" if value == SHADED else "white"

    def stating(self, facts):
        return Series(Clause(self.at([variable_of(f)], TARGET), "be", self.value_name(value_of(f))) for f in facts)

    def mark(self, state, variable, role, struck):
        value = state.placed[variable]
        return None if value == OPEN else Shade(variable, "#" if value == SHADED else "x", role)

    def answer(self, values):
        return {"regions": [[self.value_name(value) for value in values]]}


class Number(Count):
    def __init__(self, mechanic, cell, total):
        self.board, self.shades, self.cell = mechanic.board, mechanic.shades, cell
        self.clue = self.board.grid.name(cell)
        super().__init__(mechanic.block(cell), Amounts(1, 0), total, "shaded cell", Grounds(clues=[self.clue]))

    def subject(self):
        return self.board.clue(self.cell)

    def result(self, shown):
        return self.shades.stating(shown)


class Shading(Mechanic):
    def __init__(self, board):
        self.board = board
        self.shades = board.add(Shades(board.grid))
        self.numbers = [Number(self, cell, total) for cell, total in board.numbers.items()]

    @classmethod
    def holds(cls, options):
        return ["numbers"]

    def block(self, cell):
        grid = self.board.grid
        row, column = grid.locate(cell)
        cells = (grid.cell_at(row + down, column + right) for down in (-1, 0, 1) for right in (-1, 0, 1))
        return [other for other in cells if other is not None]

    def _shaded_round(self, cell, values):
        return sum(values[other] == SHADED for other in self.block(cell))

    def check(self, values):
        return all(self._shaded_round(number.cell, values) == number.total for number in self.numbers)

    def read_clues(self, values):
        return {cell: str(self._shaded_round(cell, values)) for cell in self.board.grid.cells}

    def add_clauses(self, sink):
        for number in self.numbers:
            sink.exactly(number.total, [sink.literal(cell, SHADED) for cell in number.variables], number.clue)

    def clash_detectors(self):
        return [WrongCount(self.numbers)]


TECHNIQUES = [
    TechniqueSpec(
        "block-count",
        "Block count",
        "A number has all its shaded cells, or just room for them.",
        (Shading,),
        lambda shading: Counting(shading.numbers),
    )
]
