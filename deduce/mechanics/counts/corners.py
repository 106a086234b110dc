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
from deduce.engine.english import sentences
from deduce.engine.facts import Fact, bits, has
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.counts.mechanic import Count, SideCount
from deduce.reasoning.citing import settled

_ANY = 0b111
_OVER_DOT = [(0b101 if mask & 1 else 0) | mask & 0b010 | mask >> 2 for mask in range(8)]
_OVER_NUMBER = [[sum(1 << n - k for k in bits(mask) if 0 <= n - k <= 2) for mask in range(8)] for n in range(5)]
_AMOUNTS = (
    "",
    "no line",
    "exactly one line",
    "at most one line",
    "two lines",
    "two lines or none",
    "at least one line",
)


class _Corner(NamedTuple):
    sides: list[int]
    # The number whose corner it is, and which corner.
    clue: Count | None
    name: str


def _own_counts(corner: _Corner, values: Sequence[int]) -> int:
    counts = 1
    for side in corner.sides:
        counts = counts | counts << 1 if values[side] == OPEN else counts << values[side]
    return counts


def _flow(corners: Sequence[_Corner], own: Sequence[int], path: range) -> list[int]:
    """The counts that each corner of the path is left with, by those before it."""
    counts = [own[path[0]]]
    for index in path[1:]:
        clue = corners[index].clue
        table = _OVER_NUMBER[clue.value] if clue and clue is corners[index - path.step].clue else _OVER_DOT
        counts.append(table[counts[-1]] & own[index])
    return counts


def _settles(corner: _Corner, counts: int, values: Sequence[int]) -> list[Fact]:
    open_sides = [side for side in corner.sides if values[side] == OPEN]
    more = counts >> sum(values[side] == LINE for side in corner.sides)
    return [has(side, EMPTY if more == 1 else LINE) for side in open_sides if more in (1, 1 << len(open_sides))]


class CornerCounts(Technique):
    def __init__(self, counts: SideCount) -> None:
        self._walls = counts.walls
        clue_at = {self._walls.grid.locate(clue.cell): clue for clue in counts.clues}
        self._diagonals: list[list[_Corner]] = []
        for row, column in clue_at:
            for slant in (1, -1):
                if (row - 1, column - slant) not in clue_at:
                    corners, y, x = [self._corner(row - 1, column - slant, 1, slant, None)], row, column
                    while clue := clue_at.get((y, x)):
                        corners += [self._corner(y, x, -1, -slant, clue), self._corner(y, x, 1, slant, clue)]
                        y, x = y + 1, x + slant
                    self._diagonals.append([*corners, self._corner(y, x, -1, -slant, None)])

    def _corner(self, row: int, column: int, down: int, right: int, clue: Count | None) -> _Corner:
        sides = map(self._walls.edge_at.get, ((2 * row + down, 2 * column), (2 * row, 2 * column + right)))
        return _Corner([side for side in sides if side is not None], clue, corner_name(down, right))

    def units(self) -> Sequence[Sequence[int]]:
        return [[side for corner in corners for side in corner.sides] for corners in self._diagonals]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        corners, values = self._diagonals[unit], state.placed
        own = [_own_counts(corner, values) for corner in corners]
        if all(counts.bit_count() == 1 for counts in own):
            return
        order = range(len(corners))
        for index, down, up in zip(
            order, _flow(corners, own, order), _flow(corners, own, order[::-1])[::-1], strict=True
        ):
            if down & up != own[index] and (facts := _settles(corners[index], down & up, values)):
                yield Finding(facts, partial(self._argue, corners, index))

    def _argue(self, corners: list[_Corner], goal: int, state: State, wanted: Sequence[Fact]) -> OldArgument:
        values = state.placed.copy()
        known = [side for corner in corners for side in corner.sides if values[side] != OPEN]

        def flows(first: int, last: int) -> tuple[list[int], list[int]] | None:
            own = [_own_counts(corner, values) for corner in corners]
            down, up = _flow(corners, own, range(first, goal + 1)), _flow(corners, own, range(last, goal - 1, -1))
            return (down, up) if wanted[0] in _settles(corners[goal], down[-1] & up[-1], values) else None

        windows = ((first, last) for first in range(goal + 1) for last in range(goal, len(corners)))
        first, last = next(pair for pair in sorted(windows, key=lambda pair: pair[1] - pair[0]) if flows(*pair))
        for side in known:
            values[side] = OPEN
            if not flows(first, last):
                values[side] = state.placed[side]
        down, up = flows(first, last) or ([], [])
        routes = (corners[first : goal + 1], down), (corners[goal : last + 1][::-1], up)
        window = corners[first : last + 1]
        clues = [one.clue for one, other in pairwise(window) if one.clue and one.clue is other.clue]

        def words(shown: Sequence[Fact]) -> OldWords:
            first, *second = (self._story(route, counts, values) for route, counts in routes if len(route) > 1)
            told = [*first, *(line for head, *rest in second for line in (f"from the other end, {head}", *rest))]
            return OldWords(sentences(*told, f"so {self._walls.results(shown, [clue.cell for clue in clues])}"))

        cells = [cell for corner in window for side in corner.sides for cell in self._walls.cells(side)]
        premises = settled(state, [side for side in known if values[side] != OPEN])
        return OldArgument(words, premises, (clue.clue for clue in clues), nodes=cells)

    def _story(self, route: Sequence[_Corner], counts: Sequence[int], values: Sequence[int]) -> list[str]:
        clauses: list[str] = []
        for index, (corner, amount) in enumerate(zip(route, counts, strict=True)):
            marked = [has(side, values[side]) for side in corner.sides if values[side] != OPEN]
            near = [corner.clue.cell] if corner.clue else []
            note = f" ({self._walls.results(marked, near)})" if marked else ""
            if not index:
                clauses += [self._walls.results(marked, near)] if marked else []
            elif amount == _ANY:
                continue
            elif corner.clue is None:
                verb = "~lead" if _AMOUNTS[amount].startswith("two") else "~leads"
                clauses.append(f"{_AMOUNTS[amount]} {verb} away from that corner{note}")
            elif corner.clue is route[index - 1].clue and index > 1 and clauses:
                clauses[-1] += f", and so {_AMOUNTS[amount]} at its {corner.name}{note}"
            else:
                clauses.append(f"{corner.clue.name} ~has {_AMOUNTS[amount]} at its {corner.name} corner{note}")
        return [", so ".join(clauses[:2]), *(f"then {clause}" for clause in clauses[2:])]
