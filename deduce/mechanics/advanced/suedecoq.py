"""Sue de Coq: two overlapping sets of cells that between them need every digit that they list."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, product
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count, listing
from deduce.engine.facts import Fact, bits, union
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.words import Phrase, Words
from deduce.mechanics.advanced.pencilmarks import PencilMarks, PencilPattern, one_per_effect
from deduce.reasoning.distinct.houses import BOX, House

_LARGEST_CORE, _LARGEST_WING = 3, 4


class _Cells(NamedTuple):
    cells: int
    digits: int


class _Wing(NamedTuple):
    cells: int
    digits: int
    # How many of the core's digits it must take.
    taken: int


class _Pattern(NamedTuple):
    box: House
    line: House
    core: int
    in_box: int
    in_line: int


def _subsets(marks: PencilMarks, cells: int, most: int) -> list[_Cells]:
    free = [cell for cell in bits(cells) if cell in marks.digits_in]
    chosen = (some for size in range(1, most + 1) for some in combinations(free, size))
    return [_Cells(sum(1 << cell for cell in some), union(marks.digits_in[cell] for cell in some)) for some in chosen]


def _wings(marks: PencilMarks, house: House, core: _Cells) -> list[_Wing]:
    found = []
    for cells, digits in _subsets(marks, marks.houses[house] & ~core.cells, _LARGEST_WING):
        taken = cells.bit_count() - (digits & ~core.digits).bit_count()
        if taken > 0:
            found.append(_Wing(cells, digits, taken))
    return found


def _removals(marks: PencilMarks, digits: int, cells: int) -> list[Fact]:
    return [fact for digit in bits(digits) for fact in marks.removals(digit, cells)]


class SueDeCoq(PencilPattern):
    """A core where a box meets a line, and a wing in each, have as many digits as cells, and none can repeat."""

    work = 20_000

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        marks = self.marks(state)
        pairs = ((box, line) for box in marks.houses for line in marks.houses if box.family == BOX != line.family)
        return one_per_effect(finding for box, line in pairs for finding in self._at(marks, box, line))

    def _at(self, marks: PencilMarks, box: House, line: House) -> Iterator[Finding]:
        for core in _subsets(marks, marks.houses[box] & marks.houses[line], _LARGEST_CORE):
            spare = core.digits.bit_count() - core.cells.bit_count()
            if core.cells.bit_count() < 2 or spare < 2:
                continue
            for in_box, in_line in product(_wings(marks, box, core), _wings(marks, line, core)):
                are_apart = not in_box.cells & in_line.cells and not in_box.digits & in_line.digits & core.digits
                if in_box.taken + in_line.taken != spare or not are_apart:
                    continue
                outside = ~(core.cells | in_box.cells | in_line.cells)
                facts = _removals(marks, core.digits & ~in_line.digits | in_box.digits, marks.houses[box] & outside)
                facts += _removals(marks, core.digits & ~in_box.digits | in_line.digits, marks.houses[line] & outside)
                if facts:
                    pattern = _Pattern(box, line, core.cells, in_box.cells, in_line.cells)
                    yield Finding([*dict.fromkeys(facts)], partial(self._argue, marks, pattern))

    def _argue(self, marks: PencilMarks, pattern: _Pattern, state: State, _: Sequence[Fact]) -> Argument:
        parts = (pattern.core, pattern.in_box, pattern.in_line)

        def account(shown: Sequence[Fact]) -> Account:
            box, line = self._layout.place(pattern.box), self._layout.place(pattern.line)
            core, in_box, in_line = (marks.lettered(part, letter) for part, letter in zip(parts, "PQR", strict=True))
            box_digits, line_digits = (union(marks.digits_in[cell] for cell in bits(part)) for part in parts[1:])
            core_digits = union(marks.digits_in[cell] for cell in bits(pattern.core))
            # A digit of neither wing could be counted with either house.
            for_box, for_line = box_digits | core_digits & ~line_digits, line_digits
            cells = count(union(parts).bit_count())
            reasons: list[Words] = [
                Phrase(
                    core, "is where", box, "meets", line, ";", in_box, "is in the first, and", in_line, "in the second"
                ),
                Phrase(
                    f"those {cells} cells can hold only {listing(bits(for_box))}, once each in {pattern.box},",
                    f"and {listing(bits(for_line))}, once each in {pattern.line}",
                ),
                f"that makes {cells}, so they need them all",
            ]
            subject = marks.place(pattern.core).called(f"where {pattern.box} meets {pattern.line}")
            return Account(subject, reasons, marks.stating(shown))

        digits = Grounds.of(marks.cite_digits(part) for part in parts)
        return Argument(digits + Grounds(rules=[pattern.box.rule, pattern.line.rule]), account)
