"""A plug-in's test, as a table of the rows of values that pass it."""

from collections.abc import Sequence
from typing import NamedTuple

from deduce.board.board import Board
from deduce.board.digits import Digits
from deduce.engine.english import printable
from deduce.engine.facts import bits, has
from deduce.engine.words import BLOCKER, CLUE, Clause, Phrase, Place, Role, Series, Words
from deduce.mechanics.plugged.rule import Constraint
from deduce.reasoning.digitsets import stating_marks

Row = tuple[int, ...]


class Table(NamedTuple):
    board: Board
    constraint: Constraint
    clue: str
    cells: list[int]
    variables: list[int]
    rows: list[Row]

    def fitting(self, masks: Sequence[int]) -> list[Row]:
        rows = self.rows
        for index, mask in enumerate(masks):
            rows = [row for row in rows if mask >> row[index] & 1]
        return rows

    def is_digit(self, variable: int) -> bool:
        return isinstance(self.board.model.layer_of[variable], Digits)

    @property
    def is_all_digits(self) -> bool:
        return all(map(self.is_digit, self.variables))

    def subject(self) -> Place:
        return Place(printable(self.constraint.name).strip(), CLUE, tuple(self.cells))

    def statement(self, masks: Sequence[int]) -> Words:
        """The demand, and what these candidates say of its places."""
        subject = self.subject()
        # The demand is a place too, since its author may name cells in it.
        demand = Phrase(subject, subject.called(printable(self.constraint.demand).strip()))
        marks = Series(self._marks(masks))
        return Phrase(demand, ", and", marks) if marks.parts else demand

    def _marks(self, masks: Sequence[int]) -> list[Words | None]:
        model = self.board.model
        marked = dict(zip(self.variables, masks, strict=True))
        cells = [variable for variable in marked if self.is_digit(variable)]
        marks = [stating_marks(self.board.digits, cells, [marked[cell] for cell in cells])] if cells else []
        for variable, mask in marked.items():
            if variable not in cells and mask != model.domains[variable]:
                either = Series((model.stating([has(variable, value)]) for value in bits(mask)), "or")
                marks.append(recast(either, BLOCKER))
        return marks


def recast(words: Words, role: Role) -> Words:
    """The same words, with all their places in this role. A layer states facts as targets."""
    if isinstance(words, Place):
        return words.playing(role)
    if isinstance(words, Phrase):
        return Phrase(*(recast(part, role) for part in words.parts), is_plural=words.is_plural)
    if isinstance(words, Series):
        return Series((recast(part, role) for part in words.parts), words.joint)
    if isinstance(words, Clause):
        return Clause(recast(words.subject, role), words.verb, recast(words.rest, role))
    return words
