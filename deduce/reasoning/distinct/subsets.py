"""Naked and hidden subsets. Both are one argument: N things that share N places use them all up."""

from collections.abc import Sequence
from functools import lru_cache, partial

from deduce.board.digits import BLANK
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count, listing
from deduce.engine.facts import Fact, bits, lacks, ones, union
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import PATTERN, Clause, Phrase
from deduce.reasoning.distinct.houses import House, Housed
from deduce.reasoning.distinct.reasons import barring
from deduce.reasoning.distinct.sieves import NakedSieve, hidden_sieve


def tight_sets(places: list[tuple[int, int]], size: int) -> list[tuple[tuple[int, ...], int]]:
    """Each `size` things whose place masks add up to just `size` places. A thing with one place is a single."""
    if size >= len(places):
        return []
    narrow = [(thing, mask) for thing, mask in places if 1 < ones(mask) <= size]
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
    too_many = three if most == 2 else four if most == 3 else five if most == 4 else 0
    return two ^ too_many


class NakedSubset(Technique):
    """It needs only that no digit repeats, so it holds in a short house too."""

    def __init__(self, houses: Housed, size: int) -> None:
        self._layout = houses.layout
        self._houses = houses.layout.all_houses
        self._size = size
        if houses.layout.chart:
            self.sieve = NakedSieve(houses.layout.chart, size).houses

    def units(self) -> Sequence[Sequence[int]]:
        return [house.cells for house in self._houses]

    def find(self, state: State, unit: int) -> list[Finding]:
        house, found = self._houses[unit], []
        free = [(cell, state.candidates[cell]) for cell in house.cells if state.placed[cell] == OPEN]
        for cells, digits in tight_sets(free, self._size):
            gone = [lacks(cell, digit) for cell, marks in free if cell not in cells for digit in bits(marks & digits)]
            if gone and not digits >> BLANK & 1:
                found.append(Finding(gone, partial(self._argue, house, cells, bits(digits))))
        return found

    def _argue(
        self, house: House, cells: Sequence[int], digits: Sequence[int], state: State, _: Sequence[Fact]
    ) -> Argument:
        layout = self._layout

        def account(shown: Sequence[Fact]) -> Account:
            subject = layout.place(house)
            confined = Clause(layout.digits.at(cells, PATTERN), "can hold", "only", listing(digits))
            reason = Phrase(confined, ", so between them", Clause("they", "use up", "those digits in", subject))
            result = layout.digits.stating(shown)
            gist = Phrase(Clause(layout.digits.at(cells, PATTERN), "hold", listing(digits)), ", so", result)
            return Account(subject, [reason], result, gist=gist)

        others = [digit for digit in bits(layout.digits.domain) if digit not in digits]
        return Argument(Grounds(rules=[house.rule]) + barring(layout, state, cells, others), account)


class HiddenSubset(Technique):
    def __init__(self, houses: Housed, size: int) -> None:
        self._layout = houses.layout
        self._size = size
        self.shows_pencil_marks = True
        if houses.layout.chart:
            self.sieve = hidden_sieve(houses.layout.chart, size).houses

    def units(self) -> Sequence[Sequence[int]]:
        return [house.cells for house in self._layout.houses]

    def find(self, state: State, unit: int) -> list[Finding]:
        house = self._layout.houses[unit]
        found: list[Finding] = []
        if ones(_scarce(state, house.cells, self._size)) < self._size:
            return found
        needs = self._layout.needs(house)
        places = [(digit, positions) for digit, positions in places_in(state, house.cells) if needs >> digit & 1]
        for digits, positions in tight_sets(places, self._size):
            cells = [house.cells[position] for position in bits(positions)]
            gone = [
                lacks(cell, digit) for cell in cells for digit in bits(state.candidates[cell]) if digit not in digits
            ]
            if gone:
                found.append(Finding(gone, partial(self._argue, house, cells, digits)))
        return found

    def _argue(
        self, house: House, cells: Sequence[int], digits: Sequence[int], state: State, _: Sequence[Fact]
    ) -> Argument:
        layout = self._layout

        def account(shown: Sequence[Fact]) -> Account:
            subject = layout.place(house)
            homes = (layout.digits.at if self.shows_pencil_marks else layout.digits.where)(cells, PATTERN)
            reasons = [
                Clause(subject, "have", f"room for its {listing(digits)} only in", homes),
                Clause("they", "fill", f"those {count(len(cells))} cells"),
            ]
            return Account(subject, reasons, layout.digits.stating(shown))

        others = [cell for cell in house.cells if cell not in cells]
        return Argument(Grounds(rules=house.rules) + barring(layout, state, others, digits), account)
