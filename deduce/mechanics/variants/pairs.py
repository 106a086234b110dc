"""Clues on one cell, and on two. Most lines come down to pairs."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import bits, union
from deduce.engine.words import Clause, Words
from deduce.mechanics.variants.clue import Clue, Source
from deduce.reasoning.digitsets import Masks, highest, lowest, mask_of
from deduce.reasoning.fillings.dealing import Apart
from deduce.reasoning.fillings.filling import Filling

PairTest = Callable[[int, int], bool]


class MarkedCell(Clue):
    """It has one of the `allowed` digits. The `mark` is what is printed there, in words."""

    def __init__(self, source: Source, cell: int, allowed: int, mark: str) -> None:
        super().__init__(source, [cell])
        self._allowed = allowed
        self._mark = mark

    def holds(self, digits: Sequence[int]) -> bool:
        return bool(self._allowed >> digits[0] & 1)

    def add_clauses(self, sink: ClauseSink) -> None:
        for digit in self.digits:
            if not self.holds([digit]):
                sink.add([-sink.literal(self.cells[0], digit)], self.id)

    def fine_fillings(self, masks: Masks) -> Iterator[Filling]:
        if left := masks[0] & self._allowed:
            yield Filling("", (left,))

    def gist(self, fillings: Sequence[Filling]) -> Words:
        return Clause(self.subject(), "be", "marked", self._mark)


class Pair(Clue):
    def __init__(self, source: Source, one: int, other: int, test: PairTest) -> None:
        super().__init__(source, [one, other])
        self._test = test
        # From each end: for each of its digits, those that the other end may then have.
        self._partners = (
            {digit: mask_of(second for second in self.digits if test(digit, second)) for digit in self.digits},
            {digit: mask_of(first for first in self.digits if test(first, digit)) for digit in self.digits},
        )

    def holds(self, digits: Sequence[int]) -> bool:
        return self._test(*digits)

    def add_clauses(self, sink: ClauseSink) -> None:
        for end, partners_of in enumerate(self._partners):
            cell, other = self.cells[end], self.cells[1 - end]
            for digit, partners in partners_of.items():
                lacks_digit = -sink.literal(cell, digit)
                sink.add([lacks_digit, *(sink.literal(other, partner) for partner in bits(partners))], self.id)
                # Where few digits are barred, short clauses for those are quicker to search.
                if 2 * partners.bit_count() > len(self.digits):
                    for barred in bits(self.layout.digits.domain & ~partners):
                        sink.add([lacks_digit, -sink.literal(other, barred)], self.id)

    def beside(self, end: int, mask: int) -> int:
        """What the other end can be, if this one is among those digits."""
        partners = self._partners[end]
        if self.apart:
            return union(partners[digit] & ~(1 << digit) for digit in bits(mask))
        return union(partners[digit] for digit in bits(mask))

    def apart_for(self, masks: Sequence[int]) -> Iterable[Apart]:
        could_be_equal = any(self._test(digit, digit) for digit in bits(masks[0] & masks[1]))
        return self.apart if could_be_equal else ()

    def fine_fillings(self, masks: Masks) -> Iterator[Filling]:
        """One for each two digits, whichever way round they go."""
        takes_with: dict[int, tuple[int, int]] = {}
        for digit in bits(masks[0]):
            for partner in bits(self.beside(0, 1 << digit) & masks[1]):
                both = 1 << digit | 1 << partner
                first, second = takes_with.get(both, (0, 0))
                takes_with[both] = first | 1 << digit, second | 1 << partner
        for both, takes in sorted(takes_with.items()):
            yield Filling(f"{lowest(both)} and {highest(both)}", takes, both)
