"""The pencil marks at one moment, laid out for pattern searches. A set of cells has a bit for each digit variable."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from deduce.engine.argument import Grounds
from deduce.engine.english import count, listing
from deduce.engine.facts import Fact, bits, lacks, union, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import PATTERN, Phrase, Place, Words
from deduce.mechanics.advanced.almost_locked import AlmostLocked, HouseSets, house_sets
from deduce.mechanics.advanced.geometry import Geometry
from deduce.reasoning.distinct.houses import House, Housed, Layout

_LARGEST_SET = 6
_MOST_DIGITS_PAST_NINE = 4
# They start at P, as irregular regions are lettered from A.
SET_LETTERS = "PQRSTUVWYZABCDEFGHIJKLMNO"
_MOST_REMEMBERED = 20_000

Found = TypeVar("Found")


class PencilMarks:
    def __init__(self, layout: Layout, geometry: Geometry, state: State) -> None:
        self.layout = layout
        self.geometry = geometry
        self.sees = layout.sees
        self.candidates = candidates = state.candidates.copy()
        self.placed = placed = state.placed.copy()
        # For each cell that is not filled, its candidates; and for each digit, the cells that have it.
        self.digits_in = {cell: candidates[cell] for cell in layout.digits.variables if placed[cell] == OPEN}
        self.places = geometry.places(self.digits_in)
        # Only the full ones.
        self.houses = layout.masks
        self._cache: dict[Hashable, Any] = {}
        self._seen = geometry.seen_by_all

    def cached(self, key: Hashable, work_out: Callable[[], Found]) -> Found:
        """Several rungs share one search."""
        found: Found | None = self._cache.get(key)
        if found is None:
            found = self._cache[key] = work_out()
        return found

    def forget(self) -> None:
        """A log keeps the marks of each step, but has no use for the searches."""
        self._cache = {}

    def seeing(self, cells: int) -> int:
        """The cells that see all of these."""
        seen = self._seen.get(cells)
        if seen is None:
            if len(self._seen) > _MOST_REMEMBERED:
                self._seen.clear()
            seen = self._seen[cells] = self.layout.seeing_all(bits(cells))
        return seen

    def removals(self, digit: int, cells: int) -> list[Fact]:
        hit = cells & self.places[digit]
        return [lacks(cell, digit) for cell in bits(hit)] if hit else []

    def place(self, cells: int, joint: str = "and") -> Place:
        return self.layout.digits.at(bits(cells), PATTERN, joint)

    def pencilled(self, cells: int) -> Place:
        """Such as "r4c5 (6 or 8)"."""
        joint = "or" if cells.bit_count() == 1 else "and"
        return replace(self.place(cells), aside=listing(bits(self._digits_among(cells)), joint))

    def lettered(self, cells: int, letter: str, noun: str = "set") -> Place:
        """Cells that a picture marks with the letter."""
        return replace(self.place(cells), name=f"{noun} {letter}", is_plural=False, letter=letter)

    def digit_set(self, cells: int, letter: str) -> Place:
        """Such as "set P (2, 4, 7 in two cells)". One cell goes by its own name."""
        if cells.bit_count() == 1:
            return self.pencilled(cells)
        digits = ", ".join(map(str, bits(self._digits_among(cells))))
        return replace(self.lettered(cells, letter), aside=f"{digits} in {count(cells.bit_count())} cells")

    def needing(self, cells: int, digit: int) -> Words:
        """What a set does once it has lost its spare digit. It follows "needs"."""
        return Phrase(f"all its other digits, with {digit} in", self.place(cells & self.places[digit], "or"))

    def stating(self, facts: Sequence[Fact]) -> Words:
        return self.layout.digits.stating(facts)

    def _digits_among(self, cells: int) -> int:
        return union(self.digits_in[cell] for cell in bits(cells))

    def cite_digits(self, cells: int, digits: int = 0) -> Grounds:
        """That the cells have no digits but those that they share among them, or else those given."""
        others = bits(self.layout.digits.domain & ~(digits or self._digits_among(cells)))
        return Grounds([lacks(cell, digit) for cell in bits(cells) for digit in others])

    def cite_places(self, digit: int, houses: Sequence[House], places: int) -> Grounds:
        """That each of the houses must put the digit in one of the places."""
        others = union(self.houses[house] for house in houses) & ~places
        return Grounds(
            [lacks(cell, digit) for cell in bits(others)], rules=[rule for house in houses for rule in house.rules]
        )

    def cite_sight(self, cells: int, others: int) -> Grounds:
        """That each of the cells sees each of the others."""
        return self.layout.sight_lines(bits(cells), bits(others))

    def cite_set(self, found: AlmostLocked, digits: int) -> Grounds:
        """That the set is almost locked, and where in it these digits can be."""
        missing = [
            lacks(cell, digit)
            for digit in bits(digits & found.digits)
            for cell in bits(found.cells & ~self.places[digit])
        ]
        return self.cite_digits(found.cells) + Grounds(missing) + self.cite_sight(found.cells, found.cells)

    @property
    def removable(self) -> list[int]:
        """The digits that a pattern of one digit may yet take a place from."""
        return self.cached("removable", self._find_removable)

    def _find_removable(self) -> list[int]:
        is_settled = self.geometry.is_settled
        return [digit for digit, places in enumerate(self.places) if places and not is_settled(places)]

    @property
    def almost_locked(self) -> list[AlmostLocked]:
        """The smallest first."""
        return self.cached("sets", self._find_almost_locked)

    def _find_almost_locked(self) -> list[AlmostLocked]:
        by_size: list[dict[int, AlmostLocked]] = [{} for _ in range(_LARGEST_SET + 1)]
        for house in self.sets_by_house:
            for found in house.sets:
                by_size[found.size][found.cells] = found
        return [found for alike in by_size for found in alike.values()]

    @property
    def sets_by_house(self) -> list[HouseSets]:
        return self.cached("sets by house", self._find_sets_by_house)

    def _find_sets_by_house(self) -> list[HouseSets]:
        side, marks = self.layout.digits.side, [0] * self.layout.digits.variables.stop
        most_digits = _LARGEST_SET + 1 if side <= 9 else _MOST_DIGITS_PAST_NINE
        for cell, digits in self.digits_in.items():
            marks[cell] = digits
        return [
            house_sets(house.cells, tuple([marks[cell] for cell in house.cells]), most_digits, side)
            for house in self.layout.all_houses
        ]


class _Latest:
    """The pencil marks that some technique last asked for. All those of one board share it."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._marks: PencilMarks | None = None

    def marks(self, state: State) -> PencilMarks:
        marks = self._marks
        if marks is not None:
            if marks.candidates == state.candidates and marks.placed == state.placed:
                return marks
            marks.forget()
        marks = self._marks = PencilMarks(self._layout, marks.geometry if marks else Geometry(self._layout), state)
        return marks


_LATEST: WeakKeyDictionary[Housed, _Latest] = WeakKeyDictionary()


class PencilPattern(Technique):
    """A pattern that may lie anywhere in the pencil marks."""

    is_for_trials = False
    work = 300

    def __init__(self, houses: Housed) -> None:
        self._layout = houses.layout
        self._latest = _LATEST.setdefault(houses, _Latest(houses.layout))

    def units(self) -> Sequence[None]:
        return [None]

    def marks(self, state: State) -> PencilMarks:
        return self._latest.marks(state)


def cells_of(facts: Iterable[Fact]) -> int:
    return union(1 << variable_of(fact) for fact in facts)


def one_per_effect(findings: Iterable[Finding]) -> Iterator[Finding]:
    """The first finding for each effect."""
    seen = set()
    for finding in findings:
        if (effect := frozenset(finding.conclusions)) not in seen:
            seen.add(effect)
            yield finding
