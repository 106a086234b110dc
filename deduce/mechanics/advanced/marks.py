"""The pencil marks at one moment, laid out for pattern searches. A set of cells has a bit for each digit variable."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, lacks, union
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.advanced.almost import AlmostLocked, HouseSets, house_sets
from deduce.mechanics.advanced.geometry import Geometry
from deduce.mechanics.houses.mechanic import Houses
from deduce.reasoning.distinct.houses import Layout

_LARGEST_SET = 6
_MOST_REMEMBERED = 20_000

Found = TypeVar("Found")


class Marks:
    def __init__(self, layout: Layout, geometry: Geometry, state: State) -> None:
        self.layout = layout
        self.geometry = geometry
        self.sees = layout.sees
        self.key = state.candidates.copy(), state.placed.copy()
        # For each cell that is not filled, its candidates; and for each digit, the cells that have it.
        self.at = {cell: state.candidates[cell] for cell in layout.digits.variables if state.placed[cell] == OPEN}
        self.places = [0] * (layout.digits.side + 1)
        for cell, digits in self.at.items():
            bit = 1 << cell
            for digit in bits(digits):
                self.places[digit] |= bit
        self.houses = layout.masks
        self._kept: dict[Hashable, Any] = {}
        self._seen = geometry.seen_by_all

    def kept(self, key: Hashable, work_out: Callable[[], Found]) -> Found:
        """Several rungs share one search."""
        found: Found | None = self._kept.get(key)
        if found is None:
            found = self._kept[key] = work_out()
        return found

    def forget(self) -> None:
        """A log keeps the marks of each step, but has no use for the searches."""
        self._kept = {}

    def seeing(self, cells: int) -> int:
        seen = self._seen.get(cells)
        if seen is None:
            if len(self._seen) > _MOST_REMEMBERED:
                self._seen.clear()
            seen = self._seen[cells] = self.layout.seeing_all(bits(cells))
        return seen

    def removals(self, digit: int, cells: int) -> list[Fact]:
        hit = cells & self.places[digit]
        return [lacks(cell, digit) for cell in bits(hit)] if hit else []

    def names(self, cells: int, joint: str = "and") -> str:
        return self.layout.names(bits(cells), joint)

    def pencilled(self, cells: int) -> str:
        """Such as "r4c5 (6 or 8)"."""
        digits = bits(union(self.at[cell] for cell in bits(cells)))
        return f"{self.names(cells)} ({listing(digits, 'or' if cells.bit_count() == 1 else 'and')})"

    def cite_cells(self, cells: int, digits: int = 0) -> list[Fact]:
        """That the cells have no digits but those that they share among them, or else those given."""
        kept = digits or union(self.at[cell] for cell in bits(cells))
        return [lacks(cell, digit) for cell in bits(cells) for digit in bits(self.layout.digits.domain & ~kept)]

    def cite_only(self, digit: int, cells: int, places: int) -> list[Fact]:
        """That among the cells, the digit can be only in these places."""
        return [lacks(cell, digit) for cell in bits(cells & ~places)]

    @property
    def unsettled(self) -> list[int]:
        """The digits that a pattern of one digit may yet take a place from."""
        is_settled = self.geometry.is_settled
        return self.kept("unsettled", lambda: [d for d, at in enumerate(self.places) if at and not is_settled(at)])

    @property
    def almost_locked(self) -> list[AlmostLocked]:
        """The smallest first."""
        return self.kept("sets", self._find_almost_locked)

    def _find_almost_locked(self) -> list[AlmostLocked]:
        by_size: list[dict[int, AlmostLocked]] = [{} for _ in range(_LARGEST_SET + 1)]
        for house in self.sets_by_house:
            for found in house.sets:
                by_size[found.size][found.cells] = found
        return [found for alike in by_size for found in alike.values()]

    @property
    def sets_by_house(self) -> list[HouseSets]:
        return self.kept("sets by house", self._find_sets_by_house)

    def _find_sets_by_house(self) -> list[HouseSets]:
        most, at = _LARGEST_SET + 1 if self.layout.digits.side <= 9 else 4, self.at
        return [
            house_sets(house.cells, tuple([at.get(cell, 0) for cell in house.cells]), most) for house in self.houses
        ]


_LAST: WeakKeyDictionary[Houses, Marks] = WeakKeyDictionary()


class OnMarks(Technique):
    """A pattern that may lie anywhere in the pencil marks."""

    is_for_trials = False
    work = 300

    def __init__(self, houses: Houses) -> None:
        self._houses = houses
        self._layout = houses.layout

    def units(self) -> Sequence[None]:
        return [None]

    def marks(self, state: State) -> Marks:
        last = _LAST.get(self._houses)
        if last is None or last.key != (state.candidates, state.placed):
            if last:
                last.forget()
            _LAST[self._houses] = last = Marks(self._layout, last.geometry if last else Geometry(self._layout), state)
        return last


def distinct(findings: Iterable[Finding]) -> Iterator[Finding]:
    """The first finding for each effect."""
    seen = set()
    for finding in findings:
        if (effect := frozenset(finding.conclusions)) not in seen:
            seen.add(effect)
            yield finding
