"""A digit for each cell."""

from collections.abc import Sequence
from typing import Any

from deduce.board.grid import Grid, rows_of
from deduce.board.layer import CellLayer, Choice
from deduce.board.marks import BLANK_SIGN, Ground, Ink, Label, Mark, Pencil
from deduce.board.printed import Printed
from deduce.engine.facts import Fact, bits, has, is_placement, value_of, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.words import TARGET, Clause, Series, Words

# The value of a cell that has no digit.
BLANK = 0
_BLANK_WORDS = ("empty", "x", "-", BLANK_SIGN)


def digit_name(digit: int) -> str:
    return "blank" if digit == BLANK else str(digit)


class Digits(CellLayer):
    takes_notes = True

    def __init__(self, grid: Grid, first_variable: int, printed: Printed) -> None:
        # How many digits there are: unless the rules say, just enough to fill the longer lines.
        self.side = printed.largest_digit or grid.longer_side
        self.values = range(1, self.side + 1)
        super().__init__(grid, first_variable, sum(1 << digit for digit in self.values))
        self.has_blanks = printed.has_blanks
        if self.has_blanks:
            self.domain |= 1 << BLANK
        self.fixed = {self.variables[cell]: BLANK for cell in printed.holes}
        self.written_in = True
        # A solver follows one digit round the grid before turning to the next.
        self.value_distance = 4 * self.side

    @property
    def ground(self) -> Ground:
        return Ground.GRID

    def place(self, variable: int) -> str:
        return self.grid.name(self.cell(variable))

    def stating(self, facts: Sequence[Fact]) -> Words:
        """Such as "r4c3 and r4c7 can't be 5, and r4c9 can't be 2 or 5"."""
        clauses = []
        lost: dict[int, list[int]] = {}
        for fact in sorted(facts):
            if is_placement(fact):
                clauses.append(Clause(self.where([variable_of(fact)], TARGET), "be", digit_name(value_of(fact))))
            else:
                lost.setdefault(variable_of(fact), []).append(value_of(fact))
        alike: dict[Series, list[int]] = {}
        for variable, digits in lost.items():
            alike.setdefault(Series(map(digit_name, digits), "or"), []).append(variable)
        clauses += [Clause(self.where(cells, TARGET), "can't be", digits) for digits, cells in alike.items()]
        return clauses[0] if len(clauses) == 1 else Series(clauses)

    def mark(self, state: State, variable: int, role: Ink, struck: Sequence[int]) -> Mark | None:
        if variable in self.fixed:
            return None
        if state.placed[variable] != OPEN:
            return Label(self.cell(variable), str(state.placed[variable] or BLANK_SIGN), role)
        if role is Ink.PLAIN:
            return None
        return Pencil(self.cell(variable), tuple(bits(state.candidates[variable])), tuple(struck), role)

    def label(self, value: int) -> str:
        return digit_name(value)

    def sign(self, variable: int, value: int) -> str:
        return str(value or BLANK_SIGN)

    def choices(self, variable: int) -> list[Choice]:
        """A blank comes last, and is typed as 0."""
        choices = [choice._replace(key=str(value_of(choice.fact))) for choice in super().choices(variable)]
        return sorted(choices, key=lambda choice: value_of(choice.fact) == BLANK)

    def value_called(self, variable: int, word: str) -> int | None:
        is_blank = self.has_blanks and variable not in self.fixed and word.lower() in _BLANK_WORDS
        return BLANK if is_blank else super().value_called(variable, word)

    @property
    def title(self) -> str:
        return "Digits"

    def instructions(self) -> str:
        quickly = " Type both figures of a larger number quickly." if self.side > 9 else ""
        blank = " Type 0 for a blank." if self.has_blanks else ""
        return f"Select a cell, or drag over several, and type a digit.{quickly}{blank}"

    def reading(self, state: State, variable: int) -> int | None:
        """A player need not mark the blanks."""
        if self.has_blanks and state.placed[variable] == OPEN and state.allows(has(variable, BLANK)):
            return BLANK
        return super().reading(state, variable)

    def answer(self, values: Sequence[int]) -> dict[str, Any]:
        digits = [None if variable in self.fixed else values[variable] for variable in self.variables]
        return {"digits": rows_of(digits, self.grid.columns)}
