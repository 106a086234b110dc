"""The technique that any test gets for free: list the combinations that pass, and keep what they share."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import MOST_CASES, listing
from deduce.engine.facts import Fact, has
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import CASE, PATTERN, Phrase, Place, Words, Would
from deduce.mechanics.plugged.mechanic import OnTables, PluggedRules
from deduce.mechanics.plugged.tables import Row, Table, recast
from deduce.reasoning.cases import Cases, Marks, implies
from deduce.reasoning.citing import fewest_marks, pencilled


class _Rows(Cases[Row]):
    """Those of a table that fit some candidates."""

    def __init__(self, state: State, table: Table, masks: Sequence[int]) -> None:
        super().__init__(state, table.fitting(masks))
        self._table = table
        self._masks = masks

    def subject(self) -> Place:
        table = self._table
        if not table.is_all_digits or len(table.variables) == 1:
            return table.subject()
        digits = table.board.digits
        cells = digits.where(table.variables, PATTERN).called(listing(map(digits.place, table.variables)), True)
        return replace(cells, aside="in that order")

    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        return Grounds(pencilled(self.state, self._table.variables, self._masks), [self._table.clue])

    def marks(self, case: Row) -> Marks:
        return {variable: 1 << value for variable, value in zip(self._table.variables, case, strict=True)}

    def opening(self) -> list[Words]:
        return [self._table.statement(self._masks)]

    def doing(self, cases: Sequence[Row]) -> Words:
        table = self._table
        if table.is_all_digits:
            return Phrase("be", _either([listing(row) for row in cases]))
        varying = [index for index in range(len(table.variables)) if len({row[index] for row in cases}) > 1]
        ways = [[has(table.variables[index], row[index]) for index in varying] for row in cases]
        stated = [recast(table.board.model.stating(facts), CASE) for facts in ways]
        return Phrase("go one of these ways:", Would(_either(stated)))

    def argument(self, wanted: Sequence[Fact]) -> Argument:
        if 1 < len(self.cases) <= MOST_CASES and len(self._table.variables) > 1:
            return super().argument(wanted)
        # The rows are too many to write out, or would only say the result again.
        return Argument(
            self.grounds(wanted), lambda shown: Account(self._table.subject(), self.opening(), self.result(shown))
        )


def _either(ways: Sequence[Words]) -> Words:
    """With semicolons, since each may be a list itself."""
    *earlier, last = ways
    return Phrase(*(Phrase(way, ";") for way in earlier), "or", last)


class Combinations(OnTables):
    """It takes tables with up to `open_places` undecided. Unless it `lists`, they may be too long to write out."""

    def __init__(self, plugged: PluggedRules, open_places: int = 16, lists: bool = True) -> None:
        super().__init__(plugged)
        self._open_places = open_places
        self._lists = lists

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        table = self._tables[unit]
        if not 0 < sum(state.placed[variable] == OPEN for variable in table.variables) <= self._open_places:
            return
        rows = _Rows(state, table, [state.candidates[variable] for variable in table.variables])
        if not rows.cases or (self._lists and len(rows.cases) > MOST_CASES):
            return
        if facts := rows.shared(rows.marks):
            yield Finding(facts, partial(self._argue, table, max(len(rows.cases), MOST_CASES)))

    def _argue(self, table: Table, most: int, state: State, wanted: Sequence[Fact]) -> Argument:
        def follows(masks: Sequence[int]) -> bool:
            rows = _Rows(state, table, masks)
            return len(rows.cases) <= most and all(implies(rows.marks(row), wanted) for row in rows.cases)

        return _Rows(state, table, fewest_marks(state, table.variables, follows)).argument(wanted)
