"""Clues on a whole row or column, read from outside."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import accumulate, combinations, pairwise
from typing import NamedTuple

from deduce.engine.argument import Grounds
from deduce.engine.clauses import ClauseSink
from deduce.engine.english import counted
from deduce.engine.facts import bits
from deduce.engine.words import PATTERN, Phrase, Words
from deduce.mechanics.variants.automaton import add_automaton
from deduce.mechanics.variants.clue import Clue, Source
from deduce.reasoning.digitsets import Masks, digit_range, highest, lowest, mask_of
from deduce.reasoning.distinct.houses import House
from deduce.reasoning.fillings.filling import Filling, merged
from deduce.reasoning.sums.combinations import digit_sets
from deduce.reasoning.sums.dealing import all_different


class Outside(Clue):
    """`cells` are those of the house, from the clue's end."""

    def __init__(self, source: Source, house: House, cells: Sequence[int], value: int) -> None:
        super().__init__(source, cells)
        self.house = house
        self.value = value
        self.top = len(self.digits)

    def grounds(self, masks: Sequence[int]) -> Grounds:
        return self.own_grounds() + Grounds(rules=[self.house.rule])

    def _summing(self, masks: Masks, stretch: range, total: int, barred: int) -> Iterator[tuple[str, Masks]]:
        """Each set of digits that a stretch could make the total with, and what the whole line could then be."""
        for digits in digit_sets(len(stretch), total, self.top):
            within = tuple(mask & (digits if index in stretch else ~digits) for index, mask in enumerate(masks))
            if not digits & barred and all(within) and (takes := all_different(within)):
                yield "+".join(map(str, bits(digits))), takes


class _Part(Enum):
    BEFORE = auto()
    INSIDE = auto()
    AFTER = auto()


class _Placing(NamedTuple):
    """The indexes of a sandwich's crusts, and what each cell could then be."""

    first: int
    last: int
    takes: Masks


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

    def _placings(self, masks: Masks) -> Iterator[_Placing]:
        crusts = self._crusts
        for first, last in combinations([index for index, mask in enumerate(masks) if mask & crusts], 2):
            within = tuple(mask & (crusts if index in (first, last) else ~crusts) for index, mask in enumerate(masks))
            if all(within) and within[first] | within[last] == crusts:
                yield _Placing(first, last, within)

    def _by_crusts(self, masks: Masks) -> Iterator[tuple[Words, list[Filling]]]:
        for first, last, within in self._placings(masks):
            if sums := list(self._summing(within, range(first + 1, last), self.value, self._crusts)):
                where = Phrase("between", self.layout.digits.where([self.cells[first], self.cells[last]], PATTERN))
                yield where, [Filling(Phrase(added or "nothing", where), takes) for added, takes in sums]

    def fine_fillings(self, masks: Masks) -> Iterator[Filling]:
        for _, fillings in self._by_crusts(masks):
            yield from fillings

    def coarse_fillings(self, masks: Masks) -> Iterator[Filling]:
        for where, fillings in self._by_crusts(masks):
            yield from merged(Phrase("a filling", where), fillings)


class Crusts(Sandwich):
    """The same clue, seen only for how many cells its filling takes."""

    def add_clauses(self, sink: ClauseSink) -> None:
        return

    def fine_fillings(self, masks: Masks) -> Iterator[Filling]:
        placings = list(self._placings(masks))
        for size in range(self.top - 1):
            if any(not digits & self._crusts for digits in digit_sets(size, self.value, self.top)):
                fillings = [Filling("", takes) for first, last, takes in placings if last - first == size + 1]
                yield from merged(f"a filling of {counted(size, 'cell')}", fillings)

    def coarse_fillings(self, masks: Masks) -> Iterator[Filling]:
        return self.fine_fillings(masks)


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

    def _starting_with(self, first: int, masks: Masks) -> Iterator[Filling]:
        for added, takes in self._summing((1 << first, *masks[1:]), range(1, first), self.value - first, 1 << first):
            yield Filling(f"{first} with {added}" if added else first, takes)

    def fine_fillings(self, masks: Masks) -> Iterator[Filling]:
        for first in bits(masks[0]):
            yield from self._starting_with(first, masks)

    def coarse_fillings(self, masks: Masks) -> Iterator[Filling]:
        for first in bits(masks[0]):
            yield from merged(f"{first} first", list(self._starting_with(first, masks)))


class Skyscrapers(Outside):
    def holds(self, digits: Sequence[int]) -> bool:
        return len(set(accumulate(digits, max))) == self.value

    def add_clauses(self, sink: ClauseSink) -> None:
        def step(state: tuple[int, int], index: int, digit: int) -> tuple[int, int] | None:
            tallest, seen = state
            if digit < tallest:
                return state
            return (digit, seen + 1) if digit > tallest and seen < self.value else None

        add_automaton(sink, self, (0, 0), step, (self.top, self.value))

    def fine_fillings(self, masks: Masks) -> Iterator[Filling]:
        for later in combinations(range(1, len(masks)), self.value - 1):
            seen = (0, *later)
            if takes := self._with_in_view(seen, masks):
                cells = [self.cells[index] for index in seen]
                yield Filling(Phrase(self.layout.digits.where(cells, PATTERN), "in view"), takes)

    def _with_in_view(self, seen: Sequence[int], masks: Masks) -> Masks:
        """Those cells rise to the highest digit, and each other is lower than the last of them before it."""
        hidden = [index for index in range(len(masks)) if index not in seen]
        rising = [*((index, max(near for near in seen if near < index)) for index in hidden), *pairwise(seen)]
        takes = tuple(mask & 1 << self.top if index == seen[-1] else mask for index, mask in enumerate(masks))
        before: Masks = ()
        while takes and takes != before:
            before, takes = takes, self.dealt(self._ordered(rising, takes))
        return takes

    def _ordered(self, rising: Iterable[tuple[int, int]], masks: Masks) -> list[int]:
        takes = list(masks)
        for low, high in rising:
            takes[high] &= digit_range(lowest(takes[low]) + 1, self.top)
            takes[low] &= digit_range(1, highest(takes[high]) - 1)
        return takes


class Ceiling(Skyscrapers):
    """The same clue, seen only for how tall each cell can be."""

    def add_clauses(self, sink: ClauseSink) -> None:
        return

    def fine_fillings(self, masks: Masks) -> Iterator[Filling]:
        takes = [mask & digit_range(1, self.top - self.value + 1 + index) for index, mask in enumerate(masks)]
        if self.value == 1:
            takes[0] &= 1 << self.top
        if all(takes):
            yield Filling("", tuple(takes))
