"""Tools for numbers and symbols: in cells, at corners and beside the grid."""

import re
from dataclasses import dataclass

from deduce.board.lexing import Token, lex
from deduce.engine.puzzle import PuzzleError, quoted
from deduce.rulebook.cells import BLANK
from deduce.rulebook.palette.sketch import Sketch
from deduce.rulebook.palette.tool import End, Point, Tool, Use
from deduce.rulebook.printing import token_of


def typed_numbers(text: str) -> list[int | str]:
    if not re.fullmatch(r"(([0-9]{1,9}|\?)(,|$))+", text):
        raise PuzzleError(f"{quoted(text)} is not a number")
    return [int(part) if part.isdigit() else part for part in text.split(",") if part]


@dataclass(frozen=True, kw_only=True)
class CellTool(Tool):
    symbol: str = ""
    arrow: int | None = None
    # What may share a cell with its clue: these symbols, any numbers, and numbers that point another way.
    keeps_symbols: str = ""
    keeps_numbers: bool = False
    keeps_arrows: bool = False

    def place(self, sketch: Sketch, use: Use) -> Sketch:
        table, statement = sketch.table(self.key), sketch.rules.statement
        places = [sketch.grid.locate(cell) for cell in use.cells(sketch.grid)]
        olds = [token_of(table[r][c], statement) if statement else lex(table[r][c]) for r, c in places]
        is_taken_away = not self.takes_number and self._is_in(olds[0])
        for (row, column), old in zip(places, olds, strict=True):
            if not is_taken_away:
                table[row][column] = str(self._put_in(old, use.text))
            elif self._is_in(old):
                table[row][column] = str(old._replace(characters=old.characters.replace(self.symbol, ""))) or BLANK
        return sketch.with_table(self.key, table)

    def _is_in(self, token: Token) -> bool:
        return self.symbol in token.characters and (self.keeps_numbers or not token.numbers)

    def _put_in(self, old: Token, text: str) -> Token:
        numbers = [
            number
            for number in old.numbers
            if self.keeps_numbers or (self.keeps_arrows and number.arrow not in (None, self.arrow))
        ]
        if self.takes_number:
            typed = lex(",".join(map(str, typed_numbers(text)))).numbers
            numbers += (number._replace(arrow=self.arrow) for number in typed)
        kept = "".join(each for each in old.characters if each in self.keeps_symbols and each != self.symbol)
        return Token(tuple(numbers), self.symbol + kept)

    def erase(self, sketch: Sketch, point: Point) -> Sketch:
        """Whatever the cell holds."""
        for key in filter(sketch.fields.get, ("grid", "marks")):
            table = sketch.table(key)
            table[point[0] // 2][point[1] // 2] = BLANK
            sketch = sketch.with_table(key, table)
        return sketch


@dataclass(frozen=True, kw_only=True)
class CornerTool(Tool):
    def place(self, sketch: Sketch, use: Use) -> Sketch:
        return self._with(sketch, use.points[0], ",".join(map(str, typed_numbers(use.text))))

    def erase(self, sketch: Sketch, point: Point) -> Sketch:
        return self._with(sketch, point, BLANK)

    def _with(self, sketch: Sketch, point: Point, token: str) -> Sketch:
        table = sketch.table(self.key)
        table[(point[0] + 1) // 2][(point[1] + 1) // 2] = token
        return sketch.with_table(self.key, table)


@dataclass(frozen=True, kw_only=True)
class OutsideTool(Tool):
    def place(self, sketch: Sketch, use: Use) -> Sketch:
        numbers = typed_numbers(use.text)
        return self._with(sketch, use.points[0], numbers if len(numbers) > 1 else numbers[0])

    def erase(self, sketch: Sketch, point: Point) -> Sketch:
        return self._with(sketch, point, None)

    def _with(self, sketch: Sketch, point: Point, clue: object) -> Sketch:
        end = End.at(point, sketch.grid)
        clues = sketch.side(end.side)
        clues[end.line] = clue
        return sketch.with_side(end.side, clues)
