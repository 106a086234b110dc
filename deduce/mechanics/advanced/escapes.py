"""The ways out of a deadly pattern: cells that must not all be left with two digits that could be swapped."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from deduce.engine.argument import Grounds
from deduce.engine.english import a, listing
from deduce.engine.facts import Fact, bits, lacks, union, value_of
from deduce.engine.words import Clause, Phrase, Words
from deduce.mechanics.advanced.pencilmarks import PencilMarks
from deduce.reasoning.distinct.houses import BOX, House
from deduce.reasoning.distinct.subsets import tight_sets

# Stands for all the cells that have extra digits, which act as one cell in a subset.
_EXTRAS = -1


class DeadlyPattern:
    def __init__(self, marks: PencilMarks, pairs: Mapping[int, int]) -> None:
        self.marks = marks
        # The two digits of each cell.
        self.pairs = pairs
        self.cells = sum(1 << cell for cell in pairs)
        # The other digits of the cells that have any. One of these must be true.
        self.extras = {cell: extra for cell, pair in pairs.items() if (extra := marks.digits_in.get(cell, 0) & ~pair)}
        self.extra_cells = sum(1 << cell for cell in self.extras)
        self.extra_digits = union(self.extras.values())


class Escape(NamedTuple):
    """What follows from avoiding a pattern, and why."""

    facts: Sequence[Fact]
    reasons: Sequence[Words]
    # What it rests on besides the pattern.
    grounds: Grounds
    # The cells that each target must see.
    seen: int = 0


EscapeFinder = Callable[[DeadlyPattern], Iterator[Escape]]


def one_cell(pattern: DeadlyPattern) -> Iterator[Escape]:
    if len(pattern.extras) != 1:
        return
    marks, (cell,) = pattern.marks, pattern.extras
    if facts := [lacks(cell, digit) for digit in bits(pattern.pairs[cell] & marks.digits_in[cell])]:
        way = f"that, by being {listing(bits(pattern.extra_digits), 'or')}"
        yield Escape(facts, [Phrase("only", Clause(marks.pencilled(1 << cell), "can break", way))], Grounds())


def _some_extra(pattern: DeadlyPattern) -> Words:
    cells = pattern.marks.place(pattern.extra_cells, "or")
    return Phrase("to break that,", Clause(cells, "must be", listing(bits(pattern.extra_digits), "or")))


def one_digit(pattern: DeadlyPattern) -> Iterator[Escape]:
    if len(pattern.extras) > 1 and pattern.extra_digits.bit_count() == 1:
        marks, cells = pattern.marks, pattern.extra_cells
        if facts := marks.removals(pattern.extra_digits.bit_length() - 1, marks.seeing(cells)):
            yield Escape(facts, [_some_extra(pattern)], Grounds(), seen=cells)


def subset(pattern: DeadlyPattern) -> Iterator[Escape]:
    if len(pattern.extras) < 2:
        return
    marks, cells = pattern.marks, pattern.extra_cells
    for house, mask in marks.houses.items():
        if cells & mask != cells:
            continue
        others = [(cell, marks.digits_in[cell]) for cell in bits(mask & ~cells) if cell in marks.digits_in]
        for size in (2, 3, 4):
            for members, digits in tight_sets([(_EXTRAS, pattern.extra_digits), *others], size):
                if _EXTRAS not in members:
                    continue
                partners = sum(1 << cell for cell in members if cell != _EXTRAS)
                targets = marks.seeing(cells | partners)
                if facts := [fact for digit in bits(digits) for fact in marks.removals(digit, targets)]:
                    uses_up = Clause("that", "use up", listing(bits(digits)), "in", marks.layout.place(house))
                    reasons = [_some_extra(pattern), Phrase("with", marks.digit_set(partners, "P"), ",", uses_up)]
                    grounds = marks.cite_digits(partners, digits) + Grounds(rules=[house.rule])
                    yield Escape(facts, reasons, grounds, seen=cells | partners)


def locked(pattern: DeadlyPattern) -> Iterator[Escape]:
    """One of two cells takes one digit of the pair, so the other cell must take an extra."""
    if len(pattern.extras) != 2:
        return
    marks, cells, (one, other) = pattern.marks, pattern.extra_cells, pattern.extras
    for house, mask in marks.houses.items():
        for digit in bits(pattern.pairs[one] & pattern.pairs[other]):
            if marks.places[digit] & mask != cells:
                continue
            facts = [
                lacks(cell, lost)
                for cell in pattern.extras
                for lost in bits(pattern.pairs[cell] & marks.digits_in[cell])
                if lost != digit
            ]
            if facts:
                must = Clause(marks.layout.place(house), "must put", f"its {digit} in", marks.place(cells, "or"))
                other_digit = value_of(facts[0])
                reason = Phrase(must, f", so {a(other_digit)} in either would leave just those two digits")
                yield Escape(facts, [reason], marks.cite_places(digit, [house], cells))


def _sides(pattern: DeadlyPattern) -> list[House]:
    """The rows and columns along a rectangle."""
    houses = pattern.marks.houses
    return [house for house, mask in houses.items() if house.family != BOX and (mask & pattern.cells).bit_count() == 2]


def _diagonals(pattern: DeadlyPattern) -> list[tuple[int, int]]:
    """Each corner of a rectangle, with the one opposite."""
    corners = sorted(pattern.pairs)
    return list(zip(corners, corners[::-1], strict=True))


def _is_locked(pattern: DeadlyPattern, digit: int, lines: Sequence[House]) -> bool:
    marks = pattern.marks
    return not any(marks.houses[line] & marks.places[digit] & ~pattern.cells for line in lines)


def hidden(pattern: DeadlyPattern) -> Iterator[Escape]:
    """A corner can't be one digit, because the other digit would then have to go in both its neighbours."""
    marks, sides = pattern.marks, _sides(pattern)
    for corner, opposite in _diagonals(pattern):
        if opposite in pattern.extras:
            continue
        lines = [line for line in sides if corner in line.cells]
        for digit in bits(pattern.pairs[corner]):
            other = (pattern.pairs[corner] ^ 1 << digit).bit_length() - 1
            if _is_locked(pattern, digit, lines) and (facts := marks.removals(other, 1 << corner)):
                own = marks.layout.places(lines).called(f"the row and column of {marks.layout.name(corner)}", True)
                confined = Clause(own, "have", f"room for {a(digit)} only in those cells")
                beside = marks.place(pattern.cells & ~(1 << corner | 1 << opposite))
                forced = Phrase(f"{digit}s in", beside, f", and {a(other)} in", marks.place(1 << opposite))
                reason = Phrase(confined, f", so {a(other)} there would put", forced)
                yield Escape(facts, [reason], marks.cite_places(digit, lines, pattern.cells))


def crossed(pattern: DeadlyPattern) -> Iterator[Escape]:
    """A digit takes one diagonal of the rectangle. It can't be the diagonal that has all the extras."""
    marks, cells = pattern.marks, pattern.extra_cells
    if tuple(pattern.extras) not in _diagonals(pattern):
        return
    lines = _sides(pattern)
    for digit in bits(pattern.pairs[min(pattern.extras)]):
        if _is_locked(pattern, digit, lines) and (facts := marks.removals(digit, cells)):
            confined = Clause(marks.layout.places(lines), "have", f"room for {a(digit)} only in those cells")
            rest = (pattern.pairs[min(pattern.extras)] ^ 1 << digit).bit_length() - 1
            in_both = f"would put one in both, and {rest}s in the other two"
            reason = Phrase(confined, ", so one in", marks.place(cells, "or"), in_both)
            yield Escape(facts, [reason], marks.cite_places(digit, lines, pattern.cells))
