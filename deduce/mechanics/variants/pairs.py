"""Clues on one cell, and on two. Most lines come down to pairs."""

from collections.abc import Callable, Iterator, Sequence

from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import bits, union
from deduce.mechanics.variants.clue import Case, Clue, Masks, Source


class Only(Clue):
    def __init__(self, source: Source, cell: int, allowed: int) -> None:
        super().__init__(source, [cell])
        self.allowed = allowed

    def holds(self, digits: Sequence[int]) -> bool:
        return bool(self.allowed >> digits[0] & 1)

    def add_clauses(self, sink: ClauseSink) -> None:
        for digit in self.digits:
            if not self.holds([digit]):
                sink.add([-sink.literal(self.cells[0], digit)], self.id)

    def fine_cases(self, masks: Masks) -> list[Case]:
        return [Case("", (masks[0] & self.allowed,))] * bool(masks[0] & self.allowed)


class Pair(Clue):
    def __init__(self, source: Source, one: int, other: int, test: Callable[[int, int], bool]) -> None:
        super().__init__(source, [one, other])
        self._test = test
        # From each end: for each of its digits, those that the other end may then have.
        self.partners = [
            [sum(1 << y for y in self.digits if x and test(*(x, y)[::way])) for x in (0, *self.digits)]
            for way in (1, -1)
        ]

    def holds(self, digits: Sequence[int]) -> bool:
        return self._test(*digits)

    def add_clauses(self, sink: ClauseSink) -> None:
        for partners, (cell, other) in zip(self.partners, (self.cells, self.cells[::-1]), strict=True):
            for digit in self.digits:
                sink.add(
                    [-sink.literal(cell, digit), *(sink.literal(other, y) for y in bits(partners[digit]))], self.id
                )
                if partners[digit].bit_count() * 2 > len(self.digits):
                    for barred in (y for y in self.digits if not partners[digit] >> y & 1):
                        sink.add([-sink.literal(cell, digit), -sink.literal(other, barred)], self.id)

    def beside(self, end: int, mask: int) -> int:
        """What the other end can be, if this one is among those digits."""
        unlike = self.layout.sees[self.cells[0]] >> self.cells[1] & 1
        return union(self.partners[end][digit] & ~(unlike << digit) for digit in bits(mask))

    def fine_cases(self, masks: Masks) -> Iterator[Case]:
        ways: dict[int, tuple[int, int]] = {}
        for digit in bits(masks[0]):
            for partner in bits(self.beside(0, 1 << digit) & masks[1]):
                first, second = ways.get(both := 1 << digit | 1 << partner, (0, 0))
                ways[both] = first | 1 << digit, second | 1 << partner
        return (Case(f"{bits(both)[0]} with {bits(both)[-1]}", takes, both) for both, takes in sorted(ways.items()))
