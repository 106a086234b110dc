"""The three ways in which houses go wrong."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.digits import BLANK
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, bits
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase
from deduce.reasoning.citing import settled
from deduce.reasoning.distinct.houses import House, Layout
from deduce.reasoning.distinct.reasons import Barred, Seen


class RepeatedDigit(Technique):
    def __init__(self, layout: Layout, houses: Sequence[House]) -> None:
        self._layout = layout
        self._houses = houses

    def units(self) -> Sequence[Sequence[int]]:
        # Only givens can repeat, since a digit is struck from its houses. One look at the start is enough.
        return [() for _ in self._houses]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        house = self._houses[unit]
        home: dict[int, int] = {}
        for cell in house.cells:
            digit = state.placed[cell]
            if digit not in (OPEN, BLANK) and home.setdefault(digit, cell) != cell:
                yield Finding((), partial(self._argue, house, digit, (home[digit], cell)))

    def _argue(self, house: House, digit: int, cells: Sequence[int], state: State, _: Sequence[Fact]) -> Argument:
        def account(_: Sequence[Fact]) -> Account:
            subject, twins = self._layout.place(house), self._layout.digits.at(cells, BLOCKER)
            return Account(subject, [Clause(subject, "have", f"two {digit}s, in", twins)])

        return Argument(Grounds(settled(state, cells), rules=[house.rule]), account)


class EmptyCell(Technique):
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._cells = layout.digits.variables

    def units(self) -> Sequence[Sequence[int]]:
        return [(cell,) for cell in self._cells]

    def find(self, state: State, unit: int) -> Sequence[Finding]:
        cell = self._cells[unit]
        return () if state.candidates[cell] else [Finding((), partial(self._argue, cell))]

    def _argue(self, cell: int, state: State, _: Sequence[Fact]) -> Argument:
        seen = Seen(self._layout, state, cell, bits(self._layout.digits.domain))

        def account(_: Sequence[Fact]) -> Account:
            subject = self._layout.digits.at([cell], PATTERN)
            return Account(
                subject, [Phrase(seen.reason(subject, ()), ", so", Clause(subject, "have", "no digit left"))]
            )

        return Argument(seen.grounds, account)


class MissingDigit(Technique):
    def __init__(self, layout: Layout) -> None:
        self._layout = layout

    def units(self) -> Sequence[Sequence[int]]:
        return [house.cells for house in self._layout.houses]

    def find(self, state: State, unit: int) -> Sequence[Finding]:
        house, candidates = self._layout.houses[unit], state.candidates
        possible = 0
        for cell in house.cells:
            possible |= candidates[cell]
        missing = self._layout.needs(house) & ~possible
        return [Finding((), partial(self._argue, house, digit)) for digit in bits(missing)] if missing else ()

    def _argue(self, house: House, digit: int, state: State, _: Sequence[Fact]) -> Argument:
        barred = Barred(self._layout, state, house.cells, digit)

        def account(_: Sequence[Fact]) -> Account:
            subject = self._layout.place(house)
            return Account(subject, [barred.leaving(subject, f"no place for its {digit}")])

        return Argument(Grounds(rules=house.rules) + barred.grounds, account)
