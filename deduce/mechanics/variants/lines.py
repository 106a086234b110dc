"""Lines that have more to them than their pairs. Where pairs state the whole rule, these add no clauses."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations, pairwise, permutations, product

from deduce.engine.clauses import ClauseSink
from deduce.engine.english import count
from deduce.engine.facts import bits, union
from deduce.engine.words import CLUE, PATTERN, Clause, Phrase, Series, Words
from deduce.mechanics.variants.clue import Clue, Source
from deduce.reasoning.digitsets import Masks, digit_range, highest, lowest, one_of
from deduce.reasoning.fillings.dealing import Apart, Holding, Rise
from deduce.reasoning.fillings.filling import Filling, labels
from deduce.reasoning.sums.differing import cliques

_LEAST_CROWD = 3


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
            if all(takes := tuple(mask & run for mask in masks)):
                holding = Holding(tuple(range(len(masks))), tuple(bits(run)))
                yield Filling(f"{first} to {last}", takes, run, (holding,))

    def no_filling(self, masks: Masks) -> Words:
        return Clause("no run", "have", "a digit for every cell")

    @cached_property
    def sees(self) -> Masks:
        return ()


class Alternating(Clue):
    """Its cells go through some classes of digits in turn, in one order or another."""

    def __init__(self, source: Source, cells: Sequence[int], classes: dict[str, int]) -> None:
        super().__init__(source, cells)
        self._classes = classes
        orders = permutations(classes, min(len(classes), len(cells)))
        self._orders: dict[Words, tuple[str, ...]] = {"-".join(order): order for order in orders}

    def holds(self, digits: Sequence[int]) -> bool:
        """Its pairs do the checking."""
        return True

    def demand(self) -> Sequence[Words]:
        """The picture colours its cells by turns."""
        period = len(self._classes)
        starts = range(min(period, len(self.cells)))
        turns = (self.layout.digits.where(self.cells[start::period], CLUE) for start in starts)
        *first, last = super().demand()
        return [*first, Phrase(last, *(replace(place, name="", colour=turn) for turn, place in enumerate(turns)))]

    def fine_fillings(self, masks: Masks) -> Iterator[Filling]:
        for label, order in self._orders.items():
            takes = tuple(mask & self._classes[order[index % len(order)]] for index, mask in enumerate(masks))
            if all(takes):
                yield Filling(label, takes)

    def naming(self, fillings: Sequence[Filling]) -> Words:
        """Several orders go by what they have in common, if one cell sets them apart from the rest."""
        orders = {self._orders[filling.label] for filling in fillings}
        if len(orders) == len(self._orders):
            return "any order"
        if len(orders) > 1:
            for index, cell in enumerate(self.cells[: len(self._classes)]):
                names = [name for name in self._classes if any(order[index] == name for order in orders)]
                if orders == {order for order in self._orders.values() if order[index] in names}:
                    return Phrase(self.layout.digits.where([cell], PATTERN), Series(names, "or"))
        return Phrase(labels(fillings), "from", self.layout.digits.where(self.cells[:1], PATTERN))

    def no_filling(self, masks: Masks) -> Words:
        return Clause("no order", "have", "a digit for every cell")


class Between(Clue):
    """With a `gap`, it is a lockout: the ends are that far apart, and the rest lie outside them."""

    # "Between them" would be taken to mean between the ends.
    sharing = "to share"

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

    @cached_property
    def _crowd(self) -> list[int]:
        """Cells along a lockout that all differ, if they are enough to hold its ends together."""
        largest = max(cliques(range(1, len(self.cells) - 1), set(self.apart)), key=len, default=[])
        return largest if self._gap and len(largest) >= _LEAST_CROWD else []

    @property
    def _widest(self) -> int:
        return len(self.digits) - 1 - len(self._crowd)

    def demand(self) -> Sequence[Words]:
        if not self._crowd:
            return super().demand()
        crowd = self.layout.digits.where([self.cells[index] for index in self._crowd], PATTERN)
        room = Phrase("to leave", crowd.called(f"{count(len(self._crowd))} different digits"), "outside")
        return [Phrase(self.subject(), f"has ends at least {self._gap} apart, and at most {self._widest}", room)]

    def apart_for(self, masks: Sequence[int]) -> Iterable[Apart]:
        return combinations(self._crowd, 2)

    def fine_fillings(self, masks: Masks) -> Iterator[Filling]:
        ends = {(min(pair), max(pair)) for pair in product(bits(masks[0]), bits(masks[-1]))}
        known = union(mask for mask in masks[1:-1] if mask.bit_count() == 1)
        for low, high in sorted(ends):
            inner, both = self._inner(low, high), 1 << low | 1 << high
            if self._gap <= high - low <= self._widest and (inner or len(masks) == 2) and not known & ~inner:
                takes = (masks[0] & both, *(mask & inner for mask in masks[1:-1]), masks[-1] & both)
                yield Filling(f"{low}/{high}", takes, both, (Holding((0, len(masks) - 1), (low, high)),))

    def no_filling(self, masks: Masks) -> Words:
        return Clause(Phrase("the ends", is_plural=True), "can't suit", "the digits along it")

    def naming(self, fillings: Sequence[Filling]) -> Words:
        return Phrase("ends of", labels(fillings))

    def coarse_fillings(self, masks: Masks) -> Iterator[Filling] | None:
        """One for each end being the lower."""
        last = len(masks) - 1
        if last == 1 and not self._gap:
            return None
        return (filling for low, high in ((0, last), (last, 0)) for filling in self._sloping(masks, low, high))

    def _sloping(self, masks: Masks, low: int, high: int) -> Iterator[Filling]:
        takes, gap = list(masks), self._gap or 2
        takes[low] &= digit_range(lowest(masks[high]) - self._widest, highest(masks[high]) - gap)
        takes[high] &= digit_range(lowest(masks[low]) + gap, highest(masks[low]) + self._widest)
        if not all(takes):
            return
        inner = tuple(range(1, len(masks) - 1))
        for index in inner:
            if self._gap:
                takes[index] &= ~digit_range(highest(takes[low]), lowest(takes[high]))
            else:
                takes[index] &= digit_range(lowest(takes[low]) + 1, highest(takes[high]) - 1)
        low_end, high_end = (self.layout.digits.where([self.cells[end]], PATTERN) for end in (low, high))
        label = Phrase(low_end, f"low ({one_of(takes[low])}) and", high_end, f"high ({one_of(takes[high])})")
        groups = [] if self._gap else [tuple(group) for group in cliques(inner, set(self.apart))]
        rises = [rise for group in groups for rise in (Rise((low,), group), Rise(group, (high,)))]
        yield Filling(label, tuple(takes), rises=tuple(rises))


class FullLockout(Between):
    """A lockout's ends, and as many different digits along it as can ever lie outside them.

    Ends that are `gap` apart leave just so many digits, and wider ones leave too few. So the ends are exactly that far
    apart, and every digit outside them is in one of these cells.
    """

    def __init__(self, source: Source, cells: Sequence[int], gap: int, is_whole_line: bool) -> None:
        super().__init__(source, cells, gap)
        self._is_whole_line = is_whole_line

    def add_clauses(self, sink: ClauseSink) -> None:
        """The whole line's clauses say it all."""

    @cached_property
    def _crowd(self) -> list[int]:
        return [*range(1, len(self.cells) - 1)]

    def demand(self) -> Sequence[Words]:
        crowd, size = self.layout.digits.at(self.cells[1:-1], PATTERN), count(len(self._crowd))
        if self._is_whole_line:
            using = Phrase(crowd.called(f"its {size} different digits"), "are all that lie outside them")
        else:
            using = Phrase(crowd, f"take all {size} digits outside them")
        return [Phrase(self.subject(), f"has ends at least {self._gap} apart, so", using)]

    def fine_fillings(self, masks: Masks) -> Iterator[Filling]:
        for filling in super().fine_fillings(masks):
            outside = self._inner(lowest(filling.uses), highest(filling.uses))
            holding = Holding(tuple(self._crowd), tuple(bits(outside)))
            yield filling._replace(uses=filling.uses | outside, holdings=(*filling.holdings, holding))


def full_lockouts(source: Source, cells: Sequence[int], gap: int) -> list[FullLockout]:
    """One for each set of cells along the line that all see each other, and are enough to fill it."""
    layout = source.layout
    first, *along, last = cells
    room = len(layout.digits.values) - gap - 1
    if room <= 1:
        return []
    crowds: list[tuple[int, ...]] = [()]
    for cell in along:
        seen = layout.sees[cell]
        growing = [crowd for crowd in crowds if len(crowd) < room]
        crowds += [(*crowd, cell) for crowd in growing if all(seen >> other & 1 for other in crowd)]
    return [
        FullLockout(source, [first, *crowd, last], gap, is_whole_line=len(along) == room)
        for crowd in crowds
        if len(crowd) == room
    ]
