"""Clues on a whole row or column, read from outside; and digits listed round a corner."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations, pairwise, permutations

from deduce.engine.clauses import ClauseSink
from deduce.engine.english import counted
from deduce.engine.facts import bits, union
from deduce.mechanics.cages.sums import digit_sets
from deduce.mechanics.variants.clue import Case, Clue, Masks, Source, different, highest, lowest, merged, span

_BEFORE, _INSIDE, _AFTER = range(3)


class Outside(Clue):
    def __init__(self, source: Source, cells: Sequence[int], value: int) -> None:
        super().__init__(source, cells)
        self.value = value
        self.top = len(self.digits)

    def _fillings(self, masks: Masks, cells: range, total: int, barred: int) -> Iterator[tuple[int, Masks]]:
        """Each set of digits that those cells could make the total with, and what the whole line could then be."""
        for digits in digit_sets(len(cells), total, self.top):
            within = tuple(mask & (digits if at in cells else ~digits) for at, mask in enumerate(masks))
            if not digits & barred and all(within) and (takes := different(within)):
                yield digits, takes


def _added(digits: int) -> str:
    return "+".join(map(str, bits(digits))) or "nothing"


class Sandwich(Outside):
    def holds(self, digits: Sequence[int]) -> bool:
        crusts = [at for at, digit in enumerate(digits) if digit in (1, self.top)]
        return len(crusts) == 2 and sum(digits[crusts[0] + 1 : crusts[1]]) == self.value

    def add_clauses(self, sink: ClauseSink) -> None:
        def step(state: tuple[int, int], at: int, digit: int) -> tuple[int, int] | None:
            phase, total = state
            if digit in (1, self.top):
                return (_INSIDE, 0) if phase == _BEFORE else (_AFTER, 0) if state == (_INSIDE, self.value) else None
            return state if phase != _INSIDE else (phase, total + digit) if total + digit <= self.value else None

        self.add_automaton(sink, (_BEFORE, 0), step, (_AFTER, 0).__eq__)

    def _placings(self, masks: Masks) -> Iterator[tuple[int, int, Masks]]:
        crusts = 2 | 1 << self.top
        for first, last in combinations([at for at, mask in enumerate(masks) if mask & crusts], 2):
            within = tuple(mask & (crusts if at in (first, last) else ~crusts) for at, mask in enumerate(masks))
            if all(within) and within[first] | within[last] == crusts:
                yield first, last, within

    def _by_crusts(self, masks: Masks) -> Iterator[tuple[str, list[Case]]]:
        for first, last, within in self._placings(masks):
            where = f"between {self.layout.names([self.cells[first], self.cells[last]])}"
            fillings = self._fillings(within, range(first + 1, last), self.value, 2 | 1 << self.top)
            yield where, [Case(f"{_added(digits)} {where}", takes) for digits, takes in fillings]

    def fine_cases(self, masks: Masks) -> Iterator[Case]:
        return (case for _, cases in self._by_crusts(masks) for case in cases)

    def coarse_cases(self, masks: Masks) -> Iterator[Case]:
        return (case for where, cases in self._by_crusts(masks) for case in merged(f"a filling {where}", cases))


class Crusts(Sandwich):
    """The same clue, seen only for how many cells its filling takes."""

    def add_clauses(self, sink: ClauseSink) -> None:
        return

    def fine_cases(self, masks: Masks) -> Iterator[Case]:
        placings, crusts = [*self._placings(masks)], 2 | 1 << self.top
        for size in range(self.top - 1):
            if any(not digits & crusts for digits in digit_sets(size, self.value, self.top)):
                cases = [Case("", within) for first, last, within in placings if last - first == size + 1]
                yield from merged(f"a filling of {counted(size, 'cell')}", cases)

    def coarse_cases(self, masks: Masks) -> Iterator[Case]:
        return self.fine_cases(masks)


class XSum(Outside):
    def holds(self, digits: Sequence[int]) -> bool:
        return sum(digits[: digits[0]]) == self.value

    def add_clauses(self, sink: ClauseSink) -> None:
        def step(state: tuple[int, int], at: int, digit: int) -> tuple[int, int] | None:
            left, total = state if at else (digit, 0)
            return state if not left else (left - 1, total + digit) if total + digit <= self.value else None

        self.add_automaton(sink, (0, 0), step, (0, self.value).__eq__)

    def _by_first(self, masks: Masks, first: int) -> Iterator[Case]:
        fillings = self._fillings((1 << first, *masks[1:]), range(1, first), self.value - first, 1 << first)
        return (Case(f"{first}" + f" with {_added(digits)}" * bool(digits), takes) for digits, takes in fillings)

    def fine_cases(self, masks: Masks) -> Iterator[Case]:
        return (case for first in bits(masks[0]) for case in self._by_first(masks, first))

    def coarse_cases(self, masks: Masks) -> Iterator[Case]:
        return (case for x in bits(masks[0]) for case in merged(f"{x} first", [*self._by_first(masks, x)]))


class Skyscrapers(Outside):
    def holds(self, digits: Sequence[int]) -> bool:
        return len({*accumulate(digits, max)}) == self.value

    def add_clauses(self, sink: ClauseSink) -> None:
        def step(state: tuple[int, int], at: int, digit: int) -> tuple[int, int] | None:
            tallest, seen = state
            return state if digit < tallest else (digit, seen + 1) if digit > tallest and seen < self.value else None

        self.add_automaton(sink, (0, 0), step, (self.top, self.value).__eq__)

    def fine_cases(self, masks: Masks) -> Iterator[Case]:
        for later in combinations(range(1, len(masks)), self.value - 1):
            seen, takes = (0, *later), [*masks]
            takes[seen[-1]] &= 1 << self.top
            hidden = [(at, max(s for s in seen if s < at)) for at in range(len(takes)) if at not in seen]
            before: list[int] = []
            while all(takes) and takes and takes != before:
                before = takes.copy()
                for low, high in (*hidden, *pairwise(seen)):
                    takes[high] &= span(lowest(takes[low]) + 1, self.top)
                    takes[low] &= span(1, highest(takes[high]) - 1)
                takes = [*self.dealt(takes)]
            if takes and all(takes):
                yield Case(f"{'+'.join(self.layout.name(self.cells[at]) for at in seen)} in view", tuple(takes))


class Ceiling(Skyscrapers):
    """The same clue, seen only for how tall each cell can be."""

    def add_clauses(self, sink: ClauseSink) -> None:
        return

    def fine_cases(self, masks: Masks) -> Iterator[Case]:
        limits = [span(1, self.top - self.value + 1 + at) for at in range(len(masks))]
        limits[0] &= 1 << self.top if self.value == 1 else -1
        if all(takes := tuple(mask & limit for mask, limit in zip(masks, limits, strict=True))):
            yield Case("", takes)


class Quadruple(Clue):
    def __init__(self, source: Source, cells: Sequence[int], listed: Sequence[int]) -> None:
        super().__init__(source, cells)
        self._listed = listed

    def holds(self, digits: Sequence[int]) -> bool:
        return Counter(digits) >= Counter(self._listed)

    def add_clauses(self, sink: ClauseSink) -> None:
        for digit, times in Counter(self._listed).items():
            for cells in combinations(self.cells, len(self.cells) - times + 1):
                sink.add([sink.literal(cell, digit) for cell in cells], self.id)

    def fine_cases(self, masks: Masks) -> Iterator[Case]:
        cases, sees = [], self.layout.sees
        for places in permutations(range(len(masks)), len(self._listed)):
            takes = [*masks]
            for place, digit in zip(places, self._listed, strict=True):
                for at, cell in enumerate(self.cells):
                    takes[at] &= 1 << digit if at == place else ~((sees[cell] >> self.cells[place] & 1) << digit)
            cases += [Case("", tuple(takes), union(1 << digit for digit in self._listed))] * all(takes)
        return merged("", cases)
