"""Lines that have more to them than their pairs. Where pairs state the whole rule, these add no clauses."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations

from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import bits, union
from deduce.mechanics.variants.clue import Case, Clue, Masks, Source, merged, span, spoken


class _OfPairs(Clue):
    def holds(self, digits: Sequence[int]) -> bool:
        return True

    def add_clauses(self, sink: ClauseSink) -> None:
        return


class Thermometer(_OfPairs):
    def __init__(self, source: Source, cells: Sequence[int], rise: int) -> None:
        super().__init__(source, cells)
        self.rise = rise

    def holds(self, digits: Sequence[int]) -> bool:
        return all(after - before >= self.rise for before, after in pairwise(digits))


class Renban(_OfPairs):
    def holds(self, digits: Sequence[int]) -> bool:
        return sorted(digits) == [*range(min(digits), min(digits) + len(digits))]

    def fine_cases(self, masks: Masks) -> Iterator[Case]:
        for first in self.digits[: max(0, len(self.digits) - len(masks) + 1)]:
            run = span(first, first + len(masks) - 1)
            if takes := self.dealt([mask & run for mask in masks]):
                yield Case(f"{first} to {first + len(masks) - 1}", takes, run)


class Alternating(_OfPairs):
    """Its cells go through some classes of digits in turn, in one order or another."""

    def __init__(self, source: Source, cells: Sequence[int], classes: dict[str, int]) -> None:
        super().__init__(source, cells)
        self._classes = classes

    def fine_cases(self, masks: Masks) -> Iterator[Case]:
        for order in permutations(self._classes, min(len(self._classes), len(masks))):
            if takes := self.dealt([mask & self._classes[order[at % len(order)]] for at, mask in enumerate(masks)]):
                yield Case(f"{'-'.join(order)} from {self.layout.name(self.cells[0])}", takes)


class Between(Clue):
    """With a `gap`, it is a lockout: the ends are that far apart, and the rest lie outside them."""

    def __init__(self, source: Source, cells: Sequence[int], gap: int = 0) -> None:
        super().__init__(source, cells)
        self._gap = gap

    def holds(self, digits: Sequence[int]) -> bool:
        low, high = sorted((digits[0], digits[-1]))
        if self._gap:
            return high - low >= self._gap and not any(low <= digit <= high for digit in digits[1:-1])
        return all(low < digit < high for digit in digits[1:-1])

    def _inner(self, first: int, last: int) -> int:
        low, high = sorted((first, last))
        return self.layout.digits.domain & ~span(low, high) if self._gap else span(low + 1, high - 1)

    def add_clauses(self, sink: ClauseSink) -> None:
        for first in self.digits:
            for last in self.digits:
                ends = [-sink.literal(self.cells[0], first), -sink.literal(self.cells[-1], last)]
                if abs(first - last) < self._gap:
                    sink.add(ends, self.id)
                for cell in self.cells[1:-1]:
                    sink.add([*ends, *(sink.literal(cell, digit) for digit in bits(self._inner(first, last)))], self.id)

    def _by_ends(self, masks: Masks) -> Iterator[tuple[int, int, Case]]:
        for first in bits(masks[0]):
            for last in (last for last in bits(masks[-1]) if abs(first - last) >= self._gap):
                if takes := self.dealt([1 << first, *(m & self._inner(first, last) for m in masks[1:-1]), 1 << last]):
                    yield first, last, Case("", takes, 1 << first | 1 << last)

    def fine_cases(self, masks: Masks) -> Iterator[Case]:
        found: dict[tuple[int, int], list[Case]] = {}
        for first, last, case in self._by_ends(masks):
            found.setdefault((min(first, last), max(first, last)), []).append(case)
        return (case for (low, high), ways in found.items() for case in merged(f"{low} and {high} at the ends", ways))

    def coarse_cases(self, masks: Masks) -> Iterator[Case]:
        ways, names = [*self._by_ends(masks)], [self.layout.name(self.cells[end]) for end in (0, -1)]
        for low, high in ((0, -1), (-1, 0)):
            cases = [case for first, last, case in ways if (first <= last) == (low == 0)]
            lows, highs = (spoken(union(case.takes[end] for case in cases)) for end in (low, high))
            yield from merged(f"{names[low]} low ({lows}) with {names[high]} high ({highs})", cases)
