"""Naked and hidden subsets, and fish. All three are one argument: N things that share N places use them all up."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.core.facts import Fact, bits, lacks
from deduce.core.state import OPEN, State
from deduce.core.technique import Argument, Finding, Technique, Words
from deduce.core.voice import count, listing, sentence
from deduce.mechanics.houses.layout import COLUMN, ROW, House
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.houses.reasons import bar, removals


def tight_sets(places: Sequence[tuple[int, int]], size: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each `size` things whose place masks add up to just `size` places. A thing with one place is a single."""
    narrow = [(thing, mask) for thing, mask in places if 1 < mask.bit_count() <= size]

    def extend(start: int, chosen: tuple[int, ...], union: int) -> Iterator[tuple[tuple[int, ...], int]]:
        for index in range(start, len(narrow) - size + len(chosen) + 1):
            thing, mask = narrow[index]
            wider = union | mask
            if wider.bit_count() > size:
                continue
            if len(chosen) + 1 < size:
                yield from extend(index + 1, (*chosen, thing), wider)
            elif wider.bit_count() == size:
                yield (*chosen, thing), wider

    return extend(0, (), 0) if size <= len(narrow) and size < len(places) else iter(())


def _places(state: State, cells: Sequence[int], digit: int) -> int:
    """The positions among the cells where the digit is still pencilled in."""
    mask = 0
    for position, cell in enumerate(cells):
        if state.candidates[cell] >> digit & 1 and state.placed[cell] == OPEN:
            mask |= 1 << position
    return mask


class _Subset(Technique):
    def __init__(self, houses: Houses, size: int) -> None:
        self._layout = houses.layout
        self._size = size

    def units(self) -> Sequence[Sequence[int]]:
        return [house.cells for house in self._layout.houses]


class NakedSubset(_Subset):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        house = self._layout.houses[unit]
        free = [(cell, state.candidates[cell]) for cell in house.cells if state.placed[cell] == OPEN]
        for cells, digits in tight_sets(free, self._size):
            gone = [lacks(cell, digit) for cell, marks in free if cell not in cells for digit in bits(marks & digits)]
            if gone:
                yield Finding(gone, partial(self._argue, house, cells, bits(digits)))

    def _argue(
        self, house: House, cells: Sequence[int], digits: Sequence[int], state: State, _: Sequence[Fact]
    ) -> Argument:
        layout = self._layout

        def words(shown: Sequence[Fact]) -> Words:
            pattern = (
                f"{layout.names(cells)} ~can hold only {listing(digits)}, so between them they ~use up those digits"
            )
            return Words(f"{sentence(f'{pattern} in {house}')} {sentence(f'so {removals(layout, shown)}')}")

        others = [digit for digit in layout.digits.values if digit not in digits]
        return Argument(words, bar(state, cells, others), focus=cells)


class HiddenSubset(_Subset):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        house = self._layout.houses[unit]
        places = [(digit, mask) for digit in self._layout.digits.values if (mask := _places(state, house.cells, digit))]
        for digits, positions in tight_sets(places, self._size):
            cells = [house.cells[position] for position in bits(positions)]
            gone = [
                lacks(cell, digit) for cell in cells for digit in bits(state.candidates[cell]) if digit not in digits
            ]
            if gone:
                yield Finding(gone, partial(self._argue, house, cells, digits))

    def _argue(
        self, house: House, cells: Sequence[int], digits: Sequence[int], state: State, _: Sequence[Fact]
    ) -> Argument:
        layout = self._layout

        def words(shown: Sequence[Fact]) -> Words:
            pattern = f"{house} ~has room for its {listing(digits)} only in {layout.names(cells)}"
            result = f"they ~fill those {count(len(cells))} cells, so {removals(layout, shown)}"
            return Words(f"{sentence(pattern)} {sentence(result)}")

        return Argument(words, bar(state, [cell for cell in house.cells if cell not in cells], digits), focus=cells)


class Fish(Technique):
    def __init__(self, houses: Houses, size: int) -> None:
        self._layout = layout = houses.layout
        self._size = size
        rows, columns = layout.of_kind(ROW), layout.of_kind(COLUMN)
        self._units = [
            (digit, *lines) for digit in layout.digits.values for lines in ((rows, columns), (columns, rows))
        ]

    def units(self) -> Sequence[None]:
        return [None] * len(self._units)

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        digit, bases, covers = self._units[unit]
        places = [(index, mask) for index, line in enumerate(bases) if (mask := _places(state, line.cells, digit))]
        for chosen, crossing in tight_sets(places, self._size):
            gone = [
                lacks(bases[index].cells[position], digit)
                for index, mask in places
                if index not in chosen
                for position in bits(mask & crossing)
            ]
            if gone:
                lines = [bases[index] for index in chosen], [covers[index] for index in bits(crossing)]
                yield Finding(sorted(gone), partial(self._argue, digit, *lines))

    def _argue(
        self, digit: int, bases: Sequence[House], covers: Sequence[House], state: State, _: Sequence[Fact]
    ) -> Argument:
        covered = {cell for line in covers for cell in line.cells}
        cells = [cell for line in bases for cell in line.cells]

        def words(shown: Sequence[Fact]) -> Words:
            base_names, cover_names = (
                f"{lines[0].kind}s {listing(line.label for line in lines)}" for lines in (bases, covers)
            )
            pattern = f"{base_names} ~can put their {digit}s only in {cover_names}, one in each"
            result = f"that ~leaves those {covers[0].kind}s no other {digit}, so {removals(self._layout, shown)}"
            return Words(f"{sentence(pattern)} {sentence(result)}")

        return Argument(
            words,
            bar(state, [cell for cell in cells if cell not in covered], (digit,)),
            focus=[cell for cell in cells if cell in covered and state.candidates[cell] >> digit & 1],
        )
