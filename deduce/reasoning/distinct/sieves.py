"""Where in a census a pattern may lie. This only saves time: a technique still finds the pattern, and argues it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from deduce.engine.facts import bits, ones, union
from deduce.engine.state import State
from deduce.reasoning.distinct.census import Chart
from deduce.reasoning.distinct.houses import BOX, COLUMN, ROW, Layout, Overlap


class _Gathering:
    """Moves bits about within every plane. Those that go equally far go together."""

    def __init__(self, chart: Chart, moves: Sequence[tuple[int, int]]) -> None:
        """Each move is from one bit of a plane to another."""
        targets: dict[int, int] = {}
        for source, target in moves:
            targets[source - target] = targets.get(source - target, 0) | 1 << target
        self._shifts = [(shift, mask * chart.digit_planes) for shift, mask in targets.items()]

    def of(self, packed: int) -> int:
        found = 0
        for shift, mask in self._shifts:
            found |= (packed >> shift if shift >= 0 else packed << -shift) & mask
        return found


def _own_bits(layout: Layout, chart: Chart, overlap: Overlap) -> list[int]:
    """Those of its cells, in the line's field. An overlap of a box and a line is known by the first."""
    line = overlap.cover if overlap.base.kind == BOX else overlap.base
    return [layout.houses.index(line) * chart.field + line.cells.index(cell) for cell in overlap.shared]


def _indexes(layout: Layout, kind: str) -> list[int]:
    return [index for index, house in enumerate(layout.houses) if house.kind == kind]


class _Locks:
    """The overlaps that have all of a box's places for a digit but not all of the line's, and the other way round."""

    def __init__(self, layout: Layout, chart: Chart) -> None:
        overlaps = layout.overlaps([BOX])
        own_bits = [_own_bits(layout, chart, overlap) for overlap in overlaps]
        in_box, in_line = [], []
        for own, one in zip(own_bits, overlaps, strict=True):
            for beside, other in zip(own_bits, overlaps, strict=True):
                if one.base is other.base and other.shared[0] in one.base_only and one.cover.kind == other.cover.kind:
                    in_box.append((beside[0], own[0]))
                if one.cover is other.cover and other.shared[0] in one.cover_only:
                    in_line.append((beside[0], own[0]))
        self._held = _Gathering(chart, [(bit, own[0]) for own in own_bits for bit in own])
        self._rest_of_box = _Gathering(chart, in_box)
        self._rest_of_line = _Gathering(chart, in_line)
        self._census = -1
        self.of_boxes = self.of_lines = 0

    def look(self, census: int) -> None:
        if census != self._census:
            held = self._held.of(census)
            in_box, in_line = self._rest_of_box.of(held), self._rest_of_line.of(held)
            locked = held & (in_box ^ in_line)
            self.of_boxes, self.of_lines = locked & in_line, locked & in_box
            self._census = census


_locks = lru_cache(maxsize=1)(_Locks)


class LockedSieve:
    """Pointing, claiming and their direct forms all read the same locks."""

    def __init__(self, layout: Layout, chart: Chart, overlaps: Sequence[Overlap]) -> None:
        self._chart = chart
        self._locks = _locks(layout, chart)
        # By their first bits.
        self._box_units: dict[int, int] = {}
        self._line_units: dict[int, int] = {}
        for unit, overlap in enumerate(overlaps):
            units = self._box_units if overlap.base.kind == BOX else self._line_units
            units[_own_bits(layout, chart, overlap)[0]] = unit
        # For each: where the fields of the houses like its base start, and the places that they stand to lose.
        self._losses: list[list[tuple[int, int]]] = []
        starts = {kind: [at * chart.field for at in _indexes(layout, kind)] for kind in (ROW, COLUMN, BOX)}
        for overlap in overlaps:
            cells = union([chart.own[cell] for cell in overlap.cover_only])
            losses = [(start, chart.places_at(cells, start)) for start in starts[overlap.base.kind]]
            self._losses.append([(start, lost) for start, lost in losses if lost])

    def _locked(self, census: int) -> list[tuple[int, int]]:
        """Each unit that has a locked digit, with where that digit's plane starts."""
        chart, locks, found = self._chart, self._locks, []
        locks.look(census)
        for units, locked in ((self._box_units, locks.of_boxes), (self._line_units, locks.of_lines)):
            if units:
                for bit in chart.each(locked):
                    if (first := bit % chart.plane) in units:
                        found.append((units[first], bit - first))
        return found

    def overlaps(self, state: State) -> list[int]:
        """Those that have a digit which the rest of the base lacks, and the rest of the cover has."""
        return sorted({unit for unit, _ in self._locked(self._chart.census(state))})

    def overlaps_with_a_single(self, state: State) -> list[int]:
        """Those where that would leave the digit one place in a house like the base."""
        census, found = self._chart.census(state), set()
        for unit, plane in self._locked(census):
            for start, lost in self._losses[unit]:
                places = self._chart.places_at(census, plane + start)
                if places & lost and ones(places & ~lost) == 1:
                    found.add(unit)
        return sorted(found)


class _SubsetSieve:
    """Looks for `size` things that have just so many places between them, and share one with some other thing.

    It is given the census turned round by each number of steps, so that each field lies over those of its fellows.
    A few choices of turns then try every set of things, everywhere at once.
    """

    def __init__(self, chart: Chart, size: int) -> None:
        self._chart = chart
        self._size = size
        turns = range(chart.side)
        # Each choice has turn 0, some more, and not the others. Of those that are turns of each other, one will do.
        self._choices = [
            (list(more), [turn for turn in turns[1:] if turn not in more])
            for more in combinations(turns[1:], size - 1)
            if all(sorted([(turn - start) % chart.side for turn in (0, *more)]) >= [0, *more] for start in more)
        ]

    def subsets(self, turns: list[int]) -> list[tuple[int, int]]:
        """For each: where its field starts, and its places."""
        chart, found = self._chart, []
        for more, others in self._choices:
            together = turns[0]
            for turn in more:
                together |= turns[turn]
            homes = together & chart.cells
            # A thing that has its flag is settled, and in no subset.
            tight = (together | chart.with_over(homes, self._size)) & chart.flags ^ chart.flags
            if not (tight and (homes := homes & chart.filled(tight))):
                continue
            rest = 0
            for turn in others:
                rest |= turns[turn]
            if shared := homes & rest:
                for flag in chart.each(chart.with_over(shared, 0)):
                    found.append((flag - chart.side, chart.places_at(homes, flag - chart.side)))
        return found


class _DigitTurns:
    """The census with its digits turned round. Subsets of every size share it."""

    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        self._whole = (1 << chart.side * chart.plane) - 1
        self._census = -1
        self._turns: list[int] = []

    def of(self, census: int) -> list[int]:
        if census != self._census:
            chart = self._chart
            digits = census >> chart.plane
            twice = digits << chart.side * chart.plane | digits
            self._turns = [digits] + [twice >> turn * chart.plane & self._whole for turn in range(1, chart.side)]
            self._census = census
        return self._turns


_digit_turns = lru_cache(maxsize=1)(_DigitTurns)


class HiddenSieve:
    """The things are the digits of a house. A subset and its direct form share a sieve, which keeps its last answer."""

    def __init__(self, chart: Chart, size: int) -> None:
        self._chart = chart
        self._sieve = _SubsetSieve(chart, size)
        self._digit_turns = _digit_turns(chart)
        self._census = -1
        self._turns: list[int] = []
        self._subsets: list[tuple[int, int]] = []

    def _look(self, state: State) -> None:
        if (census := self._chart.census(state)) != self._census:
            self._turns = self._digit_turns.of(census)
            self._subsets = self._sieve.subsets(self._turns)
            self._census = census

    def _house(self, start: int) -> int:
        return start % self._chart.plane // self._chart.field

    def houses(self, state: State) -> list[int]:
        self._look(state)
        return [self._house(start) for start, _ in self._subsets]

    def houses_with_a_single(self, state: State) -> list[int]:
        """Those where the subset would leave some other digit one place."""
        self._look(state)
        found = []
        for start, homes in self._subsets:
            for turn in self._turns:
                places = self._chart.places_at(turn, start)
                if places & homes and ones(places & ~homes) == 1:
                    found.append(self._house(start))
        return found


hidden_sieve = lru_cache(maxsize=8)(HiddenSieve)


class _LineTurns:
    """The census with its rows turned round, and its columns. Fish of every size share it."""

    def __init__(self, layout: Layout, chart: Chart) -> None:
        starts = [[layout.houses.index(line) * chart.field for line in layout.of_kind(kind)] for kind in (ROW, COLUMN)]
        self._turnings = [
            _Gathering(
                chart,
                [
                    (lines[(index + turn) % chart.side] + bit, start + bit)
                    for lines in starts
                    for index, start in enumerate(lines)
                    for bit in range(chart.field)
                ],
            )
            for turn in range(chart.side)
        ]
        self._census = -1
        self._turns: list[int] = []

    def of(self, census: int) -> list[int]:
        if census != self._census:
            self._turns = [turning.of(census) for turning in self._turnings]
            self._census = census
        return self._turns


_line_turns = lru_cache(maxsize=1)(_LineTurns)


class FishSieve:
    """The things are the rows that need a digit, or the columns."""

    def __init__(self, layout: Layout, chart: Chart, size: int) -> None:
        self._chart = chart
        self._sieve = _SubsetSieve(chart, size)
        self._turns = _line_turns(layout, chart)

    def grid(self, state: State) -> list[int]:
        """The one unit, if it has a fish."""
        return [0] if self._sieve.subsets(self._turns.of(self._chart.census(state))) else []


class NakedSieve:
    """The rest of a naked subset's house is a hidden subset. In a house with few open cells, that is a small one."""

    def __init__(self, chart: Chart, size: int) -> None:
        self._chart = chart
        self._size = size
        # A ladder has asked these already, so their answers are at hand.
        self._smaller = [hidden_sieve(chart, smaller) for smaller in range(2, size)]

    def houses(self, state: State) -> list[int]:
        if self._size == 2:
            return self._houses_with_twins(state)
        chart = self._chart
        census = chart.census(state)
        open_cells = census & chart.cells & (1 << chart.plane) - 1
        most = 2 * self._size - 1 if chart.lone(census) == 0 else 0
        found = [flag // chart.field for flag in bits(chart.with_over(open_cells, most))]
        for sieve in self._smaller:
            found += sieve.houses(state)
        return found

    def _houses_with_twins(self, state: State) -> list[int]:
        """Those in which two cells have the same two digits."""
        chart, twice = self._chart, 0
        once: dict[int, int] = {}
        for cell, digits in enumerate(state.candidates):
            if ones(digits) == 2:
                before = once.get(digits, 0)
                twice |= before & chart.flags_of[cell]
                once[digits] = before | chart.flags_of[cell]
        return [flag // chart.field for flag in bits(twice)]
