"""Naked and hidden subsets, and fish. All three are one argument: N things that share N places use them all up."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from deduce.engine.english import count, listing, sentence
from deduce.engine.facts import Fact, bits, lacks, ones, union
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.houses.reasons import bar, removals
from deduce.reasoning.distinct.houses import COLUMN, ROW, House


def tight_sets(places: list[tuple[int, int]], size: int) -> list[tuple[tuple[int, ...], int]]:
    """Each `size` things whose place masks add up to just `size` places. A thing with one place is a single."""
    if size >= len(places):
        return []
    narrow = [pair for pair in places if 1 < ones(pair[1]) <= size]
    found: list[tuple[tuple[int, ...], int]] = []
    if size <= len(narrow):
        _extend(narrow, size, 0, (), 0, found)
    return found


def _extend(
    narrow: list[tuple[int, int]],
    size: int,
    start: int,
    chosen: tuple[int, ...],
    covered: int,
    found: list[tuple[tuple[int, ...], int]],
) -> None:
    missing = size - len(chosen)
    for index in range(start, len(narrow) - missing + 1):
        thing, mask = narrow[index]
        wider = covered | mask
        if (width := ones(wider)) <= size:
            if missing > 1:
                _extend(narrow, size, index + 1, (*chosen, thing), wider, found)
            elif width == size:
                found.append(((*chosen, thing), wider))


@lru_cache(maxsize=2048)
def _places(marks: tuple[int, ...]) -> list[tuple[int, int]]:
    """From the digits of each open cell along a house, each digit with its positions."""
    positions = [0] * union(marks).bit_length()
    for position, digits in enumerate(marks):
        for digit in bits(digits):
            positions[digit] |= 1 << position
    return [(digit, mask) for digit, mask in enumerate(positions) if mask]


def places_in(state: State, cells: tuple[int, ...]) -> list[tuple[int, int]]:
    candidates, placed = state.candidates, state.placed
    return _places(tuple([candidates[cell] if placed[cell] == OPEN else 0 for cell in cells]))


def _scarce(state: State, cells: tuple[int, ...], most: int) -> int:
    """The digits that have from two places to `most`; past four, all that have two or more."""
    one = two = three = four = five = 0
    for cell in cells:
        marks = state.candidates[cell]
        five |= four & marks
        four |= three & marks
        three |= two & marks
        two |= one & marks
        one |= marks
    return two ^ (three if most == 2 else four if most == 3 else five if most == 4 else 0)


def positions_by_digit(state: State, lines: Sequence[House]) -> list[list[tuple[int, int]]]:
    """For each digit, the lines that still need it, by index, with its positions along them."""
    places: list[list[tuple[int, int]]] = [[] for _ in range(len(lines) + 1)]
    for index, line in enumerate(lines):
        for digit, mask in places_in(state, line.cells):
            places[digit].append((index, mask))
    return places


class _Subset(Technique):
    def __init__(self, houses: Houses, size: int) -> None:
        self._layout = houses.layout
        self._size = size

    def units(self) -> Sequence[Sequence[int]]:
        return [house.cells for house in self._layout.houses]


class NakedSubset(_Subset):
    def find(self, state: State, unit: int) -> list[Finding]:
        house, found = self._layout.houses[unit], []
        free = [(cell, state.candidates[cell]) for cell in house.cells if state.placed[cell] == OPEN]
        for cells, digits in tight_sets(free, self._size):
            gone = [lacks(cell, digit) for cell, marks in free if cell not in cells for digit in bits(marks & digits)]
            if gone:
                found.append(Finding(gone, partial(self._argue, house, cells, bits(digits))))
        return found

    def _argue(
        self, house: House, cells: Sequence[int], digits: Sequence[int], state: State, _: Sequence[Fact]
    ) -> OldArgument:
        layout = self._layout

        def words(shown: Sequence[Fact]) -> OldWords:
            pattern = (
                f"{layout.names(cells)} ~can hold only {listing(digits)}, so between them they ~use up those digits"
            )
            return OldWords(f"{sentence(f'{pattern} in {house}')} {sentence(f'so {removals(layout, shown)}')}")

        others = [digit for digit in layout.digits.values if digit not in digits]
        return OldArgument(words, bar(state, cells, others), focus=cells)


class HiddenSubset(_Subset):
    def find(self, state: State, unit: int) -> list[Finding]:
        house = self._layout.houses[unit]
        found: list[Finding] = []
        if ones(_scarce(state, house.cells, self._size)) < self._size:
            return found
        for digits, positions in tight_sets(places_in(state, house.cells), self._size):
            cells = [house.cells[position] for position in bits(positions)]
            gone = [
                lacks(cell, digit) for cell in cells for digit in bits(state.candidates[cell]) if digit not in digits
            ]
            if gone:
                found.append(Finding(gone, partial(self._argue, house, cells, digits)))
        return found

    def _argue(
        self, house: House, cells: Sequence[int], digits: Sequence[int], state: State, _: Sequence[Fact]
    ) -> OldArgument:
        layout = self._layout

        def words(shown: Sequence[Fact]) -> OldWords:
            pattern = f"{house} ~has room for its {listing(digits)} only in {layout.names(cells)}"
            result = f"they ~fill those {count(len(cells))} cells, so {removals(layout, shown)}"
            return OldWords(f"{sentence(pattern)} {sentence(result)}")

        return OldArgument(words, bar(state, [cell for cell in house.cells if cell not in cells], digits), focus=cells)


class Fish(Technique):
    def __init__(self, houses: Houses, size: int) -> None:
        self._layout = layout = houses.layout
        self._size = size
        rows, columns = layout.of_kind(ROW), layout.of_kind(COLUMN)
        self._lines = (rows, columns), (columns, rows)
        self.work = 18 * len(rows)

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        ways = [(bases, covers, positions_by_digit(state, bases)) for bases, covers in self._lines]
        for digit in self._layout.digits.values:
            for bases, covers, places in ways:
                for chosen, crossing in tight_sets(places[digit], self._size):
                    gone = [
                        lacks(bases[index].cells[position], digit)
                        for index, mask in places[digit]
                        if mask & crossing and index not in chosen
                        for position in bits(mask & crossing)
                    ]
                    if gone:
                        lines = [bases[index] for index in chosen], [covers[index] for index in bits(crossing)]
                        yield Finding(sorted(gone), partial(self._argue, digit, *lines))

    def _argue(
        self, digit: int, bases: Sequence[House], covers: Sequence[House], state: State, _: Sequence[Fact]
    ) -> OldArgument:
        covered = {cell for line in covers for cell in line.cells}
        cells = [cell for line in bases for cell in line.cells]

        def words(shown: Sequence[Fact]) -> OldWords:
            base_names, cover_names = (
                f"{lines[0].kind}s {listing(line.label for line in lines)}" for lines in (bases, covers)
            )
            pattern = f"{base_names} ~can put their {digit}s only in {cover_names}, one in each"
            result = f"that ~leaves those {covers[0].kind}s no other {digit}, so {removals(self._layout, shown)}"
            return OldWords(f"{sentence(pattern)} {sentence(result)}")

        return OldArgument(
            words,
            bar(state, [cell for cell in cells if cell not in covered], (digit,)),
            focus=[cell for cell in cells if cell in covered and state.candidates[cell] >> digit & 1],
        )
