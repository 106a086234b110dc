"""Corner counts: how many lines a corner has passes over a dot and through a number, all along a diagonal.

A diagonal's corners are listed in order. The first and last belong to the cells just beyond its run of numbers.
Corners 0 and 1 face each other over a dot, 1 and 2 over the first number, and so on. A set of counts is a bit mask.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.board.walls import corner_name
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, bits, has, union, variable_of
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import TARGET, Phrase
from deduce.mechanics.counts.corner_words import ANY, NONE, ONE, TWO, Corner, Stop, sentences
from deduce.mechanics.counts.mechanic import Number, SideCount
from deduce.reasoning.citing import needed, settled

# A dot has two lines or none. By the lines on one side of it, the counts that the other side may have:
_FACING = (NONE | TWO, ONE, NONE)
_OVER_DOT = [union(_FACING[lines] for lines in bits(counts)) for counts in range(ANY + 1)]
# A number's two opposite corners share out its lines.
_OVER_NUMBER = [
    [union(1 << total - lines for lines in bits(counts) if 0 <= total - lines <= 2) for counts in range(ANY + 1)]
    for total in range(5)
]


class _Flow(NamedTuple):
    """Corners that lead to the one in question, and the counts that each is left with."""

    corners: Sequence[Corner]
    counts: list[int]


def _own_counts(corner: Corner, values: Sequence[int]) -> int:
    """The counts that the corner's own marks allow."""
    counts = NONE
    for side in corner.sides:
        if values[side] == OPEN:
            counts |= counts << 1
        elif values[side] == LINE:
            counts <<= 1
    return counts


def _passed(counts: int, before: Corner, corner: Corner) -> int:
    """What the counts at one corner allow at the next."""
    if corner.clue and corner.clue is before.clue:
        return _OVER_NUMBER[corner.clue.value][counts]
    return _OVER_DOT[counts]


def _flow(corners: Sequence[Corner], own: Sequence[int], path: range) -> list[int]:
    """The counts that each corner of the path is left with, by those before it."""
    counts = [own[path[0]]]
    for index in path[1:]:
        counts.append(_passed(counts[-1], corners[index - path.step], corners[index]) & own[index])
    return counts


def _stops(flow: _Flow, values: Sequence[int]) -> list[Stop]:
    stops: list[Stop] = []
    for corner, counts in zip(flow.corners, flow.counts, strict=True):
        passed = _passed(stops[-1].counts, stops[-1].corner, corner) if stops else counts
        stops.append(Stop(corner, passed, counts, tuple(side for side in corner.sides if values[side] != OPEN)))
    # What the marks at the last corner make of it is the step's result.
    return [*stops[:-1], stops[-1]._replace(counts=stops[-1].passed)]


def _settles(corner: Corner, counts: int, values: Sequence[int]) -> list[Fact]:
    open_sides = [side for side in corner.sides if values[side] == OPEN]
    # The counts of lines that are still to come.
    more = counts >> sum(values[side] == LINE for side in corner.sides)
    if more == NONE:
        return [has(side, EMPTY) for side in open_sides]
    if more == 1 << len(open_sides):
        return [has(side, LINE) for side in open_sides]
    return []


def _flows(corners: Sequence[Corner], stretch: range, goal: int, values: Sequence[int]) -> list[_Flow]:
    """From each end of a stretch of the diagonal to the goal."""
    own = [_own_counts(corner, values) for corner in corners]
    paths = range(stretch[0], goal + 1), range(stretch[-1], goal - 1, -1)
    return [_Flow([corners[index] for index in path], _flow(corners, own, path)) for path in paths]


def _follows(corners: Sequence[Corner], stretch: range, goal: int, values: Sequence[int], fact: Fact) -> bool:
    down, up = _flows(corners, stretch, goal, values)
    return fact in _settles(corners[goal], down.counts[-1] & up.counts[-1], values)


def _shortest(corners: Sequence[Corner], goal: int, values: Sequence[int], fact: Fact) -> range:
    """The shortest stretch of the diagonal that gives the fact."""
    stretches = (range(first, last + 1) for first in range(goal + 1) for last in range(goal, len(corners)))
    return next(stretch for stretch in sorted(stretches, key=len) if _follows(corners, stretch, goal, values, fact))


def _only(state: State, sides: Sequence[int]) -> list[int]:
    """The values, if no other side were marked."""
    values = [OPEN] * len(state.placed)
    for side in sides:
        values[side] = state.placed[side]
    return values


class CornerCounts(Technique):
    def __init__(self, counts: SideCount) -> None:
        self._walls = counts.walls
        self._rule_at = counts.rule_at
        self._clue_at = {self._walls.grid.locate(clue.cell): clue for clue in counts.clues}
        self._diagonals = [
            self._diagonal(row, column, slant)
            for row, column in self._clue_at
            for slant in (1, -1)
            if (row - 1, column - slant) not in self._clue_at
        ]

    def _diagonal(self, row: int, column: int, slant: int) -> list[Corner]:
        """Down from its first number. Each row takes it `slant` columns to the right."""
        corners = [self._corner(row - 1, column - slant, 1, slant, None)]
        while clue := self._clue_at.get((row, column)):
            corners.append(self._corner(row, column, -1, -slant, clue))
            corners.append(self._corner(row, column, 1, slant, clue))
            row, column = row + 1, column + slant
        corners.append(self._corner(row, column, -1, -slant, None))
        return corners

    def _corner(self, row: int, column: int, down: int, right: int, clue: Number | None) -> Corner:
        sides = map(self._walls.edge_at.get, ((2 * row + down, 2 * column), (2 * row, 2 * column + right)))
        rule = self._rule_at[2 * row + down, 2 * column + right]
        return Corner([side for side in sides if side is not None], clue, corner_name(down, right), rule)

    def units(self) -> Sequence[Sequence[int]]:
        return [[side for corner in corners for side in corner.sides] for corners in self._diagonals]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        corners, values = self._diagonals[unit], state.placed
        own = [_own_counts(corner, values) for corner in corners]
        if all(counts.bit_count() == 1 for counts in own):
            return
        order = range(len(corners))
        downward = _flow(corners, own, order)
        upward = _flow(corners, own, order[::-1])[::-1]
        for index in order:
            counts = downward[index] & upward[index]
            if counts != own[index] and (facts := _settles(corners[index], counts, values)):
                # A trial takes whatever it finds, at no price.
                is_priced = state.supposed_from is None
                load = Load(length=len(_shortest(corners, index, values, facts[0]))) if is_priced else None
                yield Finding(facts, partial(self._argue, corners, index), load)

    def _argue(self, corners: list[Corner], goal: int, state: State, wanted: Sequence[Fact]) -> Argument:
        """It takes the shortest stretch of the diagonal that will do, and then the fewest of its marks."""
        marked = [side for corner in corners for side in corner.sides if state.placed[side] != OPEN]
        stretch = _shortest(corners, goal, state.placed, wanted[0])
        marked = needed(marked, lambda sides: _follows(corners, stretch, goal, _only(state, sides), wanted[0]))
        values = _only(state, marked)
        numbers, rules = [], []
        for one, other in pairwise(corners[index] for index in stretch):
            if one.clue and one.clue is other.clue:
                numbers.append(one.clue)
            else:
                rules.append(one.rule)
        flows = [flow for flow in _flows(corners, stretch, goal, values) if len(flow.corners) > 1]
        grounds = Grounds(settled(state, marked), [number.clue for number in numbers], rules)
        return Argument(grounds, partial(self._account, flows, values, numbers))

    def _account(
        self, flows: Sequence[_Flow], values: Sequence[int], numbers: Sequence[Number], shown: Sequence[Fact]
    ) -> Account:
        reasons = sentences(_stops(flows[0], values))
        for flow in flows[1:]:
            first, *rest = sentences(_stops(flow, values))
            reasons += [Phrase("meanwhile", first), *rest]
        subject = numbers[0].place() if numbers else self._walls.at(map(variable_of, shown), TARGET)
        return Account(subject, reasons, self._walls.stating(shown, [number.cell for number in numbers]))
