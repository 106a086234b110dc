"""Where in a census a pattern may lie. This only saves time: a technique still finds the pattern, and argues it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from deduce.engine.facts import bits, ones
from deduce.engine.state import State
from deduce.reasoning.distinct.census import Chart
from deduce.reasoning.distinct.houses import BOX, COLUMN, ROW, Layout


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


class LockedSieve:
    """Each overlap of a box and a line is known by the bit of its first cell, in the line's field.

    Locked candidates and their direct form share a sieve, which keeps its last answer.
    """

    def __init__(self, layout: Layout, chart: Chart, bases: tuple[str, ...]) -> None:
        self._chart = chart
        overlaps = layout.overlaps(bases)
        firsts, cells = [], []
        for overlap in overlaps:
            line = overlap.cover if overlap.base.kind == BOX else overlap.base
            own = [layout.houses.index(line) * chart.field + line.cells.index(cell) for cell in overlap.shared]
            firsts.append(own[0])
            cells += [(bit, own[0]) for bit in own]
        self._unit_at = {first: unit for unit, first in enumerate(firsts)}
        in_base, in_cover = [], []
        for first, one in zip(firsts, overlaps, strict=True):
            for beside, other in zip(firsts, overlaps, strict=True):
                if one.base is other.base and other.shared[0] in one.base_only and one.cover.kind == other.cover.kind:
                    in_base.append((beside, first))
                if one.cover is other.cover and other.shared[0] in one.cover_only and one.base.kind == other.base.kind:
                    in_cover.append((beside, first))
        self._held = _Gathering(chart, cells)
        self._rest_of_base = _Gathering(chart, in_base)
        self._rest_of_cover = _Gathering(chart, in_cover)
        self._census = -1
        self._found: list[int] = []

    def overlaps(self, state: State) -> list[int]:
        """Those that have a digit which the rest of the base lacks, and the rest of the cover has."""
        chart = self._chart
        if (census := chart.census(state)) != self._census:
            held = self._held.of(census)
            locked = (held ^ held & self._rest_of_base.of(held)) & self._rest_of_cover.of(held)
            self._found = sorted({self._unit_at[bit % chart.plane] for bit in chart.each(locked)}) if locked else []
            self._census = census
        return self._found


locked_sieve = lru_cache(maxsize=4)(LockedSieve)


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
        chart = self._chart
        census = chart.census(state)
        open_cells = census & chart.cells & (1 << chart.plane) - 1
        most = 2 * self._size - 1 if chart.lone(census) == 0 else 0
        found = [flag // chart.field for flag in bits(chart.with_over(open_cells, most))]
        for sieve in self._smaller:
            found += sieve.houses(state)
        return found
