"""Fish of every kind: some base houses must each put a digit in as many cover houses, unless it is in a fin."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import partial
from itertools import combinations
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count
from deduce.engine.facts import Fact, bits, union, value_of, variable_of
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.words import TARGET, Clause, Phrase
from deduce.mechanics.advanced.pencilmarks import PencilMarks, PencilPattern, cells_of, one_per_effect
from deduce.mechanics.houses.fish import bases_and_covers
from deduce.mechanics.houses.mechanic import Houses
from deduce.reasoning.distinct.houses import BOX, COLUMN, ROW, House

# A house with more places for the digit is not tried as a base.
_MOST_PLACES = 7
_MOST_REMEMBERED = 5000


class FishKind(Enum):
    """The families of the base houses and of the covers."""

    BASIC = (({ROW}, {COLUMN}), ({COLUMN}, {ROW}))
    FRANKEN = (({ROW, BOX}, {COLUMN, BOX}), ({COLUMN, BOX}, {ROW, BOX}))
    MUTANT = (({ROW, COLUMN, BOX}, {ROW, COLUMN, BOX}),)


class Fins(Enum):
    NONE = auto()
    SOME = auto()
    # With the fins gone, some base would have one place or none.
    SASHIMI = auto()


class _Fish(NamedTuple):
    bases: Sequence[House]
    covers: Sequence[House]
    fins: int


class _Lines:
    """Parallel lines as bases, and those that cross them as covers."""

    def __init__(self, bases: list[House], covers: list[House]) -> None:
        self.bases = bases
        self.covers = covers
        self.base_cells = [sum(1 << cell for cell in line.cells) for line in bases]
        self.cover_cells = [sum(1 << cell for cell in line.cells) for line in covers]
        self._known: dict[int, int] = {}

    def positions(self, places: int) -> list[tuple[int, int]]:
        """The bases that have some of the places, by index, with their positions along them."""
        found = []
        for index, cells in enumerate(self.base_cells):
            if own := places & cells:
                found.append((index, self._along(index, own)))
        return found

    def _along(self, index: int, cells: int) -> int:
        if cells not in self._known:
            if len(self._known) > _MOST_REMEMBERED:
                self._known.clear()
            self._known[cells] = union([1 << self.bases[index].cells.index(cell) for cell in bits(cells)])
        return self._known[cells]


def _base_choices(lines: _Lines, places: int, size: int, widest: int) -> list[tuple[tuple[int, ...], int, int]]:
    """Each `size` bases whose places need too many covers, but at most `widest`: the bases, covers and places."""
    positions = lines.positions(places)
    if len(positions) <= size:
        return []
    growing: list[tuple[tuple[int, ...], int, int]] = [((), 0, 0)]
    for index, along in positions:
        own = lines.base_cells[index] & places
        growing += [
            ((*chosen, index), across | along, body | own)
            for chosen, across, body in growing
            if len(chosen) < size and (across | along).bit_count() <= widest
        ]
    return [(chosen, across, body) for chosen, across, body in growing if len(chosen) == size < across.bit_count()]


def _fin_choices(
    marks: PencilMarks, covers: list[int], across: int, size: int, body: int, rest: int
) -> list[tuple[int, int, int]]:
    """Each way to leave some of the crossing lines to the fins: the covers, the fins, and the places that they hit."""
    ways = [(across, 0, rest)]
    for at in bits(across):
        fins = body & covers[at]
        if seen := marks.seeing(fins) & rest & ~covers[at]:
            ways += [(used ^ 1 << at, old | fins, hit & seen) for used, old, hit in ways if hit & seen]
    return [
        (used, fins, covered)
        for used, fins, hit in ways
        if used.bit_count() == size and (covered := hit & union([covers[at] for at in bits(used)]))
    ]


class AnyFish(PencilPattern):
    def __init__(self, size: int, kind: FishKind, fins: Fins, houses: Houses) -> None:
        super().__init__(houses)
        self._size = size
        self._kind = kind
        self._fins = fins
        self._lines = [_Lines(bases, covers) for bases, covers in bases_and_covers(houses.layout)]
        self.work = 300 * size**2 if kind is FishKind.BASIC else 10**size * 30

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        marks = self.marks(state)
        if self._kind is FishKind.BASIC:
            found = marks.cached(("finned", self._size), partial(self._finned, marks))
            return one_per_effect(finding for fins, finding in found if fins is self._fins)
        return one_per_effect(
            finding
            for digit in marks.removable
            for base_families, cover_families in self._kind.value
            for finding in self._fish(marks, digit, base_families, cover_families)
        )

    def _finned(self, marks: PencilMarks) -> list[tuple[Fins, Finding]]:
        """Fish of rows and columns are sought often, so they have a search of their own, on positions along lines."""
        found: list[tuple[Fins, Finding]] = []
        if not marks.removable:
            return found
        size, widest = self._size, self._size + marks.geometry.most_fin_lines
        for lines in self._lines:
            for digit in marks.removable:
                places = marks.places[digit]
                for chosen, across, body in _base_choices(lines, places, size, widest):
                    for used, fins, hit in _fin_choices(marks, lines.cover_cells, across, size, body, places & ~body):
                        fish = _Fish([lines.bases[at] for at in chosen], [lines.covers[at] for at in bits(used)], fins)
                        finding = Finding(marks.removals(digit, hit), partial(_argue, marks, fish))
                        is_sashimi = any((lines.base_cells[at] & body & ~fins).bit_count() < 2 for at in chosen)
                        found.append((Fins.SASHIMI if is_sashimi else Fins.SOME, finding))
        return found

    def _fish(
        self, marks: PencilMarks, digit: int, base_families: set[str], cover_families: set[str]
    ) -> Iterator[Finding]:
        everywhere = marks.places[digit]
        places = {house: mask & everywhere for house, mask in marks.houses.items() if mask & everywhere}
        usable = [
            house for house, own in places.items() if house.family in base_families and own.bit_count() <= _MOST_PLACES
        ]
        for bases in combinations(usable, self._size):
            # A place in two bases would serve both with one digit, so it has to count as a fin.
            body = twice = 0
            for base in bases:
                twice |= body & places[base]
                body |= places[base]
            targets = everywhere & ~body & (marks.seeing(twice) if twice else -1)
            if not targets or (twice and self._fins is Fins.NONE):
                continue
            covers = {
                house: own
                for house, own in places.items()
                if house.family in cover_families and house not in bases and own & body
            }
            for chosen, fins, hit in self._covers(marks, covers, body & ~twice, (), twice, targets):
                if self._is_named(fish := _Fish(bases, chosen, fins)):
                    yield Finding(marks.removals(digit, hit), partial(_argue, marks, fish))

    def _covers(
        self,
        marks: PencilMarks,
        covers: dict[House, int],
        left: int,
        chosen: tuple[House, ...],
        fins: int,
        targets: int,
    ) -> Iterator[tuple[tuple[House, ...], int, int]]:
        """Each way to cover the places that are `left` or make fins of them: the covers, the fins and the targets."""
        if len(chosen) == self._size:
            covered = union(covers[house] for house in chosen)
            if (self._fins is not Fins.NONE or not left) and (
                hit := targets & covered & (marks.seeing(left) if left else -1)
            ):
                yield chosen, fins | left, hit
        elif left:
            cell = (left & -left).bit_length() - 1
            for house in self._layout.houses_of[cell]:
                if house in covers:
                    yield from self._covers(marks, covers, left & ~covers[house], (*chosen, house), fins, targets)
            if self._fins is not Fins.NONE and (nearer := targets & marks.sees[cell]):
                yield from self._covers(marks, covers, left & left - 1, chosen, fins | 1 << cell, nearer)

    def _is_named(self, fish: _Fish) -> bool:
        """Whether this technique's name is the plainest that fits."""
        bases, covers = {house.family for house in fish.bases}, {house.family for house in fish.covers}
        kind = next(kind for kind in FishKind if any(bases <= one and covers <= other for one, other in kind.value))
        return kind is self._kind and self._fins is (Fins.SOME if fish.fins else Fins.NONE)


def _argue(marks: PencilMarks, fish: _Fish, state: State, wanted: Sequence[Fact]) -> Argument:
    layout, digit = marks.layout, value_of(wanted[0])
    body = union(marks.houses[house] for house in fish.bases)
    covered = union(1 << cell for house in fish.covers for cell in house.cells)
    overlap = union(marks.houses[one] & marks.houses[other] for one, other in combinations(fish.bases, 2))

    def account(shown: Sequence[Fact]) -> Account:
        subject = layout.places(fish.bases)
        copies = marks.place(body & marks.places[digit]).called(f"their {count(len(fish.bases))} {digit}s", True)
        confined = Clause(subject, "put", copies, "in", layout.places(sorted(fish.covers)))
        pattern = Phrase(confined, ",", Clause("which", "leave", f"no other {digit} in those"))
        if not fish.fins:
            return Account(subject, [pattern], marks.stating(shown))
        targets = layout.digits.where(map(variable_of, shown), TARGET)
        in_fin = Phrase("if", marks.place(fish.fins, "or"), f"is {digit},", Clause(targets, "see", "it"))
        return Account(subject, [in_fin, Phrase("if not,", pattern)], marks.stating(shown), link="either way,")

    grounds = marks.cite_places(digit, fish.bases, covered & ~overlap | fish.fins)
    grounds += Grounds(rules=[house.rule for house in fish.covers])
    return Argument(grounds + marks.cite_sight(cells_of(wanted), fish.fins), account)
