"""Colouring: cells that take turns along two-way links are all true in one colour, and all false in the other."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import permutations
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, ones, union, value_of
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.words import Clause, Phrase, Place, Words
from deduce.mechanics.advanced.pencilmarks import PencilMarks, PencilPattern, cells_of, one_per_effect

_LEAST_REMOTE = 4


class _Colouring(NamedTuple):
    """The cells of each colour, and the indexes of the pairs along which the colours spread."""

    first: int
    second: int
    links: list[int]

    def cells(self) -> int:
        return self.first | self.second

    def swapped(self) -> "_Colouring":
        return _Colouring(self.second, self.first, self.links)


def _colourings(pairs: Sequence[int]) -> list[_Colouring]:
    """One for each set of cells that the pairs join."""
    found: list[_Colouring] = []
    uncoloured = union(pairs)
    while uncoloured:
        first = uncoloured & -uncoloured
        second = 0
        links, queue = [], [first]
        for cell in queue:
            for index, pair in enumerate(pairs):
                if pair & cell and (partner := pair & ~(first | second)):
                    if cell & first:
                        second |= partner
                    else:
                        first |= partner
                    links.append(index)
                    queue.append(partner)
        uncoloured &= ~(first | second)
        found.append(_Colouring(first, second, links))
    return found


def _digit_colourings(marks: PencilMarks, digit: int) -> list[_Colouring]:
    """Along the houses with two places for the digit. A link's index is that of its house."""
    places = (mask & marks.places[digit] for mask in marks.houses.values())
    return _colourings([pair if pair.bit_count() == 2 else 0 for pair in places])


def _cite_houses(marks: PencilMarks, digit: int, colouring: _Colouring) -> Grounds:
    houses = [marks.layout.houses[index] for index in colouring.links]
    return marks.cite_places(digit, houses, marks.places[digit])


def _lettered(marks: PencilMarks, colouring: _Colouring, letters: str) -> tuple[Place, Place]:
    return marks.lettered(colouring.first, letters[0]), marks.lettered(colouring.second, letters[1])


def _near(marks: PencilMarks, cells: int) -> int:
    """Those that see any of the cells."""
    return union(marks.sees[cell] for cell in bits(cells))


def _facing(marks: PencilMarks, cells: int, others: int) -> int:
    """One of the cells and one of the others that see each other."""
    cell = bits(cells & _near(marks, others))[0]
    return 1 << cell | 1 << bits(others & marks.sees[cell])[0]


def _cite_facing(marks: PencilMarks, cells: int, others: int) -> Grounds:
    pair = _facing(marks, cells, others)
    return marks.cite_sight(pair, pair)


def _cite_trapped(marks: PencilMarks, wanted: Sequence[Fact], one: int, other: int) -> Grounds:
    """That each target sees a cell of both colours."""
    targets = bits(cells_of(wanted))
    return Grounds.of(_cite_facing(marks, 1 << target, colour) for target in targets for colour in (one, other))


class SimpleColours(PencilPattern):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        marks = self.marks(state)
        for digit in self._layout.digits.values:
            for colouring in _digit_colourings(marks, digit):
                first, second = colouring.first, colouring.second
                clashing = next((colour for colour in (first, second) if colour & _near(marks, colour)), 0)
                if facts := marks.removals(digit, clashing or _near(marks, first) & _near(marks, second)):
                    yield Finding(facts, partial(self._argue, marks, digit, colouring, clashing))

    def _argue(
        self, marks: PencilMarks, digit: int, colouring: _Colouring, clashing: int, state: State, wanted: Sequence[Fact]
    ) -> Argument:
        def account(shown: Sequence[Fact]) -> Account:
            first, second = _lettered(marks, colouring, "PQ")
            either = Clause("it", "be", "either in all of", first, ", or in all of", second)
            reasons: list[Words] = [Phrase(f"following houses with two places for {digit},", either)]
            if clashing:
                reasons.append(Clause(marks.place(_facing(marks, clashing, clashing)), "see", "each other"))
            else:
                reasons.append("what sees both a P and a Q loses it")
            subject = marks.place(colouring.cells()).called(f"the places for {digit}", is_plural=True)
            return Account(subject, reasons, marks.stating(shown))

        if clashing:
            sight = _cite_facing(marks, clashing, clashing)
        else:
            sight = _cite_trapped(marks, wanted, colouring.first, colouring.second)
        return Argument(_cite_houses(marks, digit, colouring) + sight, account)


class MultiColours(PencilPattern):
    """The first colours of two colourings clash, so one of their second colours is true.

    If the one's first colour clashes with both colours of the other, it is itself false.
    """

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        marks = self.marks(state)
        return one_per_effect(finding for digit in self._layout.digits.values for finding in self._of(marks, digit))

    def _of(self, marks: PencilMarks, digit: int) -> Iterator[Finding]:
        ways = [way for colouring in _digit_colourings(marks, digit) for way in (colouring, colouring.swapped())]
        for one, other in permutations(ways, 2):
            if one.cells() != other.cells() and _near(marks, one.first) & other.first:
                sees_both = bool(_near(marks, one.first) & other.second)
                lost = one.first if sees_both else _near(marks, one.second) & _near(marks, other.second)
                if facts := marks.removals(digit, lost):
                    yield Finding(facts, partial(self._argue, marks, one, other, sees_both))

    def _argue(
        self,
        marks: PencilMarks,
        one: _Colouring,
        other: _Colouring,
        sees_both: bool,
        state: State,
        wanted: Sequence[Fact],
    ) -> Argument:
        digit = value_of(wanted[0])

        def account(shown: Sequence[Fact]) -> Account:
            (p, q), (r, s) = _lettered(marks, one, "PQ"), _lettered(marks, other, "RS")
            if sees_both:
                outcome = "a P sees an R, and a P sees an S, so it is not in the Ps"
            else:
                outcome = "a P sees an R, so it is in set Q or set S, and what sees one of each loses it"
            reasons: list[Words] = [
                Phrase(f"following houses with two places for {digit},", "it is in all of", p, "or all of", q),
                Phrase("it is also in all of", r, "or all of", s),
                outcome,
            ]
            subject = marks.place(one.cells() | other.cells()).called(f"the places for {digit}", is_plural=True)
            return Account(subject, reasons, marks.stating(shown))

        grounds = _cite_houses(marks, digit, one) + _cite_houses(marks, digit, other)
        grounds += _cite_facing(marks, one.first, other.first)
        if sees_both:
            grounds += _cite_facing(marks, one.first, other.second)
        else:
            grounds += _cite_trapped(marks, wanted, one.second, other.second)
        return Argument(grounds, account)


class RemotePair(PencilPattern):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        marks = self.marks(state)
        pairs = [digits for digits in marks.digits_in.values() if ones(digits) == 2]
        common = [digits for digits in sorted({*pairs}) if pairs.count(digits) >= _LEAST_REMOTE]
        return one_per_effect([finding for digits in common for finding in self._of(marks, digits)])

    def _of(self, marks: PencilMarks, digits: int) -> Iterator[Finding]:
        cells = [cell for cell, own in marks.digits_in.items() if own == digits]
        pairs = [
            1 << one | 1 << other for one in cells for other in cells if one < other and marks.sees[one] >> other & 1
        ]
        for colouring in _colourings(pairs):
            trapped = _near(marks, colouring.first) & _near(marks, colouring.second) & ~colouring.cells()
            facts = [fact for digit in bits(digits) for fact in marks.removals(digit, trapped)]
            if facts and colouring.cells().bit_count() >= _LEAST_REMOTE:
                yield Finding(facts, partial(self._argue, marks, digits, colouring, pairs))

    def _argue(
        self,
        marks: PencilMarks,
        digits: int,
        colouring: _Colouring,
        pairs: Sequence[int],
        state: State,
        wanted: Sequence[Fact],
    ) -> Argument:
        def account(shown: Sequence[Fact]) -> Account:
            cells, choice = marks.place(colouring.cells()), listing(bits(digits), "or")
            first, second = _lettered(marks, colouring, "PQ")
            reasons: list[Words] = [
                Phrase(
                    "the cells of", first, "and", second, "are each", choice, ", and those that see each other differ"
                ),
                "so the Ps are all one of those digits, and the Qs the other",
                "what sees both a P and a Q loses both",
            ]
            return Account(cells.called(f"the cells that are {choice}", is_plural=True), reasons, marks.stating(shown))

        links = Grounds.of(marks.cite_sight(pairs[index], pairs[index]) for index in colouring.links)
        trapped = _cite_trapped(marks, wanted, colouring.first, colouring.second)
        return Argument(marks.cite_digits(colouring.cells()) + links + trapped, account)
