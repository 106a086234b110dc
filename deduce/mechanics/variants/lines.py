"""Lines that have more to them than their pairs. Where pairs state the whole rule, these add no clauses."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise, permutations, product

from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import bits
from deduce.engine.words import PATTERN, Phrase
from deduce.mechanics.variants.clue import Clue, Source
from deduce.reasoning.digitsets import Masks, digit_range, one_of
from deduce.reasoning.fillings.filling import Filling, merged, taken
from deduce.reasoning.sums.dealing import Apart, all_different


class Thermometer(Clue):
    """Each digit is at least `rise` more than the one before."""

    def __init__(self, source: Source, cells: Sequence[int], rise: int) -> None:
        super().__init__(source, cells)
        self.rise = rise

    def holds(self, digits: Sequence[int]) -> bool:
        return all(after - before >= self.rise for before, after in pairwise(digits))


class Renban(Clue):
    def holds(self, digits: Sequence[int]) -> bool:
        return sorted(digits) == [*range(min(digits), min(digits) + len(digits))]

    def fine_fillings(self, masks: Masks) -> Iterator[Filling]:
        for first, last in zip(self.digits, self.digits[len(masks) - 1 :], strict=False):
            run = digit_range(first, last)
            if takes := self.dealt([mask & run for mask in masks]):
                yield Filling(f"{first} to {last}", takes, run)

    def apart_for(self, masks: Sequence[int]) -> Iterable[Apart]:
        return ()


class Alternating(Clue):
    """Its cells go through some classes of digits in turn, in one order or another."""

    def __init__(self, source: Source, cells: Sequence[int], classes: dict[str, int]) -> None:
        super().__init__(source, cells)
        self._classes = classes

    def holds(self, digits: Sequence[int]) -> bool:
        """Its pairs do the checking."""
        return True

    def _orders(self, masks: Sequence[int]) -> Iterator[tuple[str, list[int]]]:
        for order in permutations(self._classes, min(len(self._classes), len(masks))):
            within = [mask & self._classes[order[index % len(order)]] for index, mask in enumerate(masks)]
            if all(within):
                yield "-".join(order), within

    def fine_fillings(self, masks: Masks) -> Iterator[Filling]:
        start = self.layout.digits.where(self.cells[:1], PATTERN)
        for order, within in self._orders(masks):
            if takes := self.dealt(within):
                yield Filling(Phrase(order, "from", start), takes)

    def apart_for(self, masks: Sequence[int]) -> Iterator[Apart]:
        """A long line crosses many houses, and few of them make a difference."""
        for (_, within), clique in product(self._orders(masks), self.cliques):
            own = tuple(within[index] for index in clique)
            if all_different(own) != own:
                yield from combinations(clique, 2)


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
        """The digits that these ends leave to the other cells."""
        low, high = sorted((first, last))
        return self.layout.digits.domain & ~digit_range(low, high) if self._gap else digit_range(low + 1, high - 1)

    def add_clauses(self, sink: ClauseSink) -> None:
        for first, last in product(self.digits, repeat=2):
            ends = [-sink.literal(self.cells[0], first), -sink.literal(self.cells[-1], last)]
            if abs(first - last) < self._gap:
                sink.add(ends, self.id)
            for cell in self.cells[1:-1]:
                sink.add([*ends, *(sink.literal(cell, digit) for digit in bits(self._inner(first, last)))], self.id)

    def _by_ends(self, masks: Masks) -> dict[tuple[int, int], Filling]:
        found = {}
        for first, last in product(bits(masks[0]), bits(masks[-1])):
            inner = (mask & self._inner(first, last) for mask in masks[1:-1])
            if abs(first - last) >= self._gap and (takes := self.dealt([1 << first, *inner, 1 << last])):
                found[first, last] = Filling("", takes, 1 << first | 1 << last)
        return found

    def fine_fillings(self, masks: Masks) -> Iterator[Filling]:
        either_way: dict[tuple[int, int], list[Filling]] = {}
        for ends, filling in self._by_ends(masks).items():
            either_way.setdefault((min(ends), max(ends)), []).append(filling)
        for (low, high), fillings in either_way.items():
            yield from merged(f"{low} and {high} at the ends", fillings)

    def coarse_fillings(self, masks: Masks) -> Iterator[Filling]:
        by_ends = self._by_ends(masks).items()
        yield from self._sloping(0, -1, [filling for (first, last), filling in by_ends if first <= last])
        yield from self._sloping(-1, 0, [filling for (first, last), filling in by_ends if first > last])

    def _sloping(self, low: int, high: int, fillings: Sequence[Filling]) -> list[Filling]:
        if not fillings:
            return []
        takes = taken(fillings)
        low_end, high_end = (self.layout.digits.where([self.cells[end]], PATTERN) for end in (low, high))
        label = Phrase(low_end, f"low ({one_of(takes[low])}) with", high_end, f"high ({one_of(takes[high])})")
        return merged(label, fillings)
