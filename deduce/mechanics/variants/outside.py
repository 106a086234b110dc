"""Clues on a whole row or column, read from outside; and those of them that are sums."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from deduce.engine.argument import Grounds
from deduce.engine.clauses import ClauseSink
from deduce.engine.english import MOST_CASES, counted, listing
from deduce.engine.facts import bits, union
from deduce.engine.words import PATTERN, Clause, Phrase, Words
from deduce.mechanics.variants.automaton import add_automaton
from deduce.mechanics.variants.clue import Clue, Source
from deduce.reasoning.digitsets import Masks, mask_of, one_of
from deduce.reasoning.distinct.houses import House
from deduce.reasoning.fillings.dealing import Holding
from deduce.reasoning.fillings.filling import Filling
from deduce.reasoning.sums.combinations import digit_sets


class Outside(Clue):
    """`cells` are those of the house, from the clue's end."""

    def __init__(self, source: Source, house: House, cells: Sequence[int], value: int) -> None:
        super().__init__(source, cells)
        self.house = house
        self.value = value
        self.top = len(self.digits)

    def grounds(self, masks: Sequence[int]) -> Grounds:
        return self.own_grounds() + Grounds(rules=[self.house.rule])

    def _sets(self, size: int, total: int, barred: int) -> list[int]:
        """Those that a player knows for the sum, whatever the marks."""
        return [digits for digits in digit_sets(size, total, self.top) if not digits & barred]

    def _summing(self, masks: Masks, stretch: range, sets: Sequence[int]) -> Iterator[Filling]:
        """Each of the sets that a stretch has the marks for. If it has none, all of them, to show how they fail."""
        offered = union(masks[index] for index in stretch)
        known = union(masks[index] for index in stretch if masks[index].bit_count() == 1)
        usable = [digits for digits in sets if not digits & ~offered and not known & ~digits]
        for digits in usable or sets:
            takes = tuple(mask & (digits if index in stretch else ~digits) for index, mask in enumerate(masks))
            holding = Holding(tuple(stretch), tuple(bits(digits)))
            yield Filling("+".join(map(str, bits(digits))), takes, holdings=(holding,))

    def _drawing_on(self, masks: Masks, stretch: range, sets: Sequence[int]) -> Filling:
        """One filling for all the sets, which says only what digits they have."""
        digits = union(sets)
        takes = tuple(mask & digits if index in stretch else mask for index, mask in enumerate(masks))
        return Filling(f"(from {one_of(digits)})" if digits else "", takes)


class _Part(Enum):
    BEFORE = auto()
    INSIDE = auto()
    AFTER = auto()


class _Placing(NamedTuple):
    """The indexes of a sandwich's crusts, what each cell could then be, and the sets of digits for its filling."""

    first: int
    last: int
    takes: Masks
    sets: Sequence[int]


class Sandwich(Outside):
    @property
    def _crusts(self) -> int:
        return mask_of((1, self.top))

    def holds(self, digits: Sequence[int]) -> bool:
        crusts = [index for index, digit in enumerate(digits) if digit in (1, self.top)]
        return len(crusts) == 2 and sum(digits[crusts[0] + 1 : crusts[1]]) == self.value

    def add_clauses(self, sink: ClauseSink) -> None:
        def step(state: tuple[_Part, int], index: int, digit: int) -> tuple[_Part, int] | None:
            part, total = state
            if digit in (1, self.top):
                if part is _Part.BEFORE:
                    return _Part.INSIDE, 0
                return (_Part.AFTER, 0) if state == (_Part.INSIDE, self.value) else None
            if part is not _Part.INSIDE:
                return state
            return (part, total + digit) if total + digit <= self.value else None

        add_automaton(sink, self, (_Part.BEFORE, 0), step, (_Part.AFTER, 0))

    def _sizes(self) -> dict[int, list[int]]:
        """The sets of digits for each number of cells that the filling could take."""
        by_size = {size: self._sets(size, self.value, self._crusts) for size in range(self.top - 1)}
        return {size: sets for size, sets in by_size.items() if sets}

    def _placings(self, masks: Masks) -> Iterator[_Placing]:
        crusts, sizes = self._crusts, self._sizes()
        for first, last in combinations([index for index, mask in enumerate(masks) if mask & crusts], 2):
            within = tuple(mask & (crusts if index in (first, last) else ~crusts) for index, mask in enumerate(masks))
            if last - first - 1 in sizes and all(within) and within[first] | within[last] == crusts:
                yield _Placing(first, last, within, sizes[last - first - 1])

    def _between(self, placing: _Placing) -> Words:
        ends = [self.cells[placing.first], self.cells[placing.last]]
        return Phrase("between", self.layout.digits.where(ends, PATTERN))

    def fine_fillings(self, masks: Masks) -> Iterator[Filling]:
        for placing in self._placings(masks):
            for filling in self._summing(placing.takes, range(placing.first + 1, placing.last), placing.sets):
                yield filling._replace(label=Phrase(filling.label or "nothing", self._between(placing)))

    def coarse_fillings(self, masks: Masks) -> Iterator[Filling]:
        for placing in self._placings(masks):
            filling = self._drawing_on(placing.takes, range(placing.first + 1, placing.last), placing.sets)
            yield filling._replace(label=Phrase("a filling", filling.label, self._between(placing)))

    def no_filling(self, masks: Masks) -> Words:
        sizes = listing(self._sizes(), "or")
        if not sizes:
            return super().no_filling(masks)
        return Clause("no two places for the crusts", "can have", f"{sizes} cells between them")


class Crusts(Sandwich):
    """The same clue, seen only for how many cells its filling takes."""

    def add_clauses(self, sink: ClauseSink) -> None:
        """The sandwich's own clauses say it all."""

    def fine_fillings(self, masks: Masks) -> Iterator[Filling]:
        placings = list(self._placings(masks))
        if len(placings) <= MOST_CASES:
            for placing in placings:
                cells = counted(placing.last - placing.first - 1, "cell")
                yield Filling(Phrase(cells, self._between(placing)), placing.takes)
            return
        for size in self._sizes():
            takes = tuple(self._facing(masks, index, size + 1) for index in range(len(masks)))
            yield Filling(f"a filling of {counted(size, 'cell')}", takes)

    def _facing(self, masks: Masks, index: int, distance: int) -> int:
        """A cell keeps a crust only if a cell so far away can have the other."""
        across = union(masks[other] for other in (index - distance, index + distance) if 0 <= other < len(masks))
        lost = [crust for crust, other in ((1, self.top), (self.top, 1)) if not across >> other & 1]
        return masks[index] & ~mask_of(lost)

    def coarse_fillings(self, masks: Masks) -> Iterator[Filling]:
        return self.fine_fillings(masks)

    @cached_property
    def sees(self) -> Masks:
        return ()


class XSum(Outside):
    def holds(self, digits: Sequence[int]) -> bool:
        return sum(digits[: digits[0]]) == self.value

    def add_clauses(self, sink: ClauseSink) -> None:
        def step(state: tuple[int, int], index: int, digit: int) -> tuple[int, int] | None:
            cells_left, total = state if index else (digit, 0)
            if not cells_left:
                return state
            return (cells_left - 1, total + digit) if total + digit <= self.value else None

        add_automaton(sink, self, (0, 0), step, (0, self.value))

    def _starts(self, masks: Masks) -> Iterator[tuple[int, Masks, list[int]]]:
        """Each first digit that can make the sum, with the marks that it leaves and the sets for the rest."""
        for first in bits(masks[0]):
            if sets := self._sets(first - 1, self.value - first, 1 << first):
                yield first, (1 << first, *(mask & ~(1 << first) for mask in masks[1:])), sets

    def fine_fillings(self, masks: Masks) -> Iterator[Filling]:
        for first, within, sets in self._starts(masks):
            for filling in self._summing(within, range(1, first), sets):
                yield filling._replace(label=f"{first} then {filling.label}" if filling.label else first)

    def coarse_fillings(self, masks: Masks) -> Iterator[Filling]:
        for first, within, sets in self._starts(masks):
            filling = self._drawing_on(within, range(1, first), sets)
            yield filling._replace(label=Phrase(first, "first", filling.label))
