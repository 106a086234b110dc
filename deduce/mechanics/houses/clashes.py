"""The three ways in which houses go wrong."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.english import sentence
from deduce.engine.facts import Fact, bits, has
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Argument, Finding, Technique, Words
from deduce.mechanics.houses.layout import House, Layout
from deduce.mechanics.houses.reasons import Barred, Sight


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
            if digit != OPEN and home.setdefault(digit, cell) != cell:
                yield Finding((), partial(self._argue, house, digit, (home[digit], cell)))

    def _argue(self, house: House, digit: int, cells: Sequence[int], state: State, _: Sequence[Fact]) -> Argument:
        return Argument(
            lambda _: Words(sentence(f"{house} ~has two {digit}s, in {self._layout.names(cells)}")),
            (has(cell, digit) for cell in cells),
            nodes=map(self._layout.digits.cell, house.cells if house.label.startswith("at ") else ()),
        )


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
        sight = Sight(self._layout, state, cell, self._layout.digits.values)
        return Argument(
            lambda _: Words(sentence(f"{sight.words(())}, so it ~has no digit left")), sight.premises, focus=(cell,)
        )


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
        missing = self._layout.digits.domain & ~possible
        return [Finding((), partial(self._argue, house, digit)) for digit in bits(missing)] if missing else ()

    def _argue(self, house: House, digit: int, state: State, _: Sequence[Fact]) -> Argument:
        barred = Barred(self._layout, state, house.cells, digit)
        return Argument(lambda _: Words(sentence(barred.leaving(f"{house} no place for its {digit}"))), barred.premises)
