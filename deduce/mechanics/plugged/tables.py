"""A plug-in's test, as a table of the rows of values that pass it."""

from collections.abc import Iterable, Sequence

from deduce.board.board import Board
from deduce.engine.argument import Grounds
from deduce.engine.english import printable
from deduce.engine.words import CLUE, Phrase, Place, Words
from deduce.mechanics.plugged.rule import Constraint
from deduce.mechanics.plugged.totals import Limits
from deduce.reasoning.requirements.gauge import Gauge
from deduce.reasoning.requirements.requirement import Requirement, Row
from deduce.reasoning.terms.term import Masks, Term, Test


class _Listed(Test):
    def __init__(self, variables: Sequence[int], rows: list[Row]) -> None:
        self.variables = tuple(variables)
        self._rows = rows

    def parts(self) -> Iterable[Term]:
        return ()

    def fitting(self, masks: Sequence[int]) -> list[Row]:
        rows = self._rows
        for index, mask in enumerate(masks):
            rows = [row for row in rows if mask >> row[index] & 1]
        return rows

    def truth(self, masks: Masks) -> bool | None:
        own = [masks[variable] for variable in self.variables]
        if not self.fitting(own):
            return False
        return True if all(mask.bit_count() == 1 for mask in own) else None


class Table(Requirement):
    def __init__(
        self, board: Board, constraint: Constraint, cells: list[int], variables: list[int], rows: list[Row]
    ) -> None:
        self.constraint = constraint
        self.clue = board.add_clue(board.grid.name(cells[0]), cells)
        self.cells = cells
        self.rows = rows
        self._listed = _Listed(variables, rows)
        super().__init__(board, variables, self._listed, Grounds(clues=[self.clue]))

    def can_list(self, masks: Sequence[int]) -> bool:
        return True

    def fitting(self, masks: Sequence[int]) -> list[Row]:
        return self._listed.fitting(masks)

    def subject(self) -> Place:
        return Place(printable(self.constraint.name).strip(), CLUE, tuple(self.cells))

    def opening(self, masks: Sequence[int]) -> list[Words]:
        subject = self.subject()
        # The demand is a place too, since its author may name cells in it.
        demand = Phrase(subject, subject.called(printable(self.constraint.demand).strip()))
        marks = self.marks(masks)
        return [Phrase(demand, ", and", marks) if marks else demand]


class TotalOfTable(Requirement):
    """A table that only limits the total of its places. It is reasoned about as that total."""

    def __init__(self, table: Table, limits: Limits) -> None:
        super().__init__(table.board, table.variables, limits.test, table.grounds)
        self._table = table
        self._limits = limits

    def subject(self) -> Place:
        return self._table.subject()

    def opening(self, masks: Sequence[int]) -> list[Words]:
        return self._table.opening(masks)

    def gauge(self) -> Gauge:
        return Gauge("the total" if self.is_all_digits else "the count", self._limits.total, self._limits.nearest)
