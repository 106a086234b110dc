"""A rule about each group, stated for the groups that the oracle comes up with."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from deduce.board.cellsets import CellSets
from deduce.language.clauses.gates import Gates, Literal
from deduce.language.clauses.lazy import Joined, Lazy, Passing
from deduce.language.statement import Rule

# A cell has one group stated by itself for each so many cells that stating all its groups at once would take in.
_CELLS_PER_TRY = 3
_LEAST_RADIUS = 2


class Group(NamedTuple):
    """Whenever it `applies`, its `members` are one whole group. The `ends` stand for its first and last cells."""

    ends: tuple[int, ...]
    members: Passing
    applies: Literal


class EachGroup(Lazy):
    """A few groups are stated one by one. If a cell keeps turning up in new ones, all its groups are stated."""

    def __init__(
        self, gates: Gates, sets: CellSets, passing: Passing, rule: Rule, state: Callable[[Group], None]
    ) -> None:
        super().__init__(gates, sets)
        self._passing = passing
        self._possible = sets.set_of(passing)
        self._state = state
        self._has_head = not rule.ops.isdisjoint(("head", "this", "rest", "arm"))
        self._has_tail = "tail" in rule.ops
        self._stated: set[int] = set()
        self._tries: Counter[int] = Counter()
        # For the ends of a group, the area within which every such group is stated.
        self._areas: dict[tuple[int, ...], int] = {}
        self._joins: list[tuple[Literal, Joined]] = []

    def refine(self) -> bool:
        is_true = self._gates.sink.is_true
        is_refined = False
        for passes, joined in self._joins:
            if is_true(passes):
                is_refined |= joined.refine()
        new = [group for group in self._sets.pieces(self._true(self._passing)) if not self._is_stated(group)]
        if not new:
            return is_refined
        # A proof is most likely about the cells that its query settles.
        forced = self._forced(self._passing)
        for group in [group for group in new if group & forced] or new:
            self._take(group, group & forced or group)
        return True

    def _ends(self, cells: list[int]) -> list[tuple[int, ...]]:
        """The ways to pick out a group: by the ends that the rule names, or else by any one of its cells."""
        if self._has_head and self._has_tail:
            return [(cells[0], cells[-1])]
        if self._has_head or self._has_tail:
            return [(cells[0] if self._has_head else cells[-1],)]
        return [(cell,) for cell in cells]

    def _is_stated(self, group: int) -> bool:
        areas = (self._areas.get(ends, 0) for ends in self._ends(self._sets.cells(group)))
        return group in self._stated or any(group & area == group for area in areas)

    def _take(self, group: int, likeliest: int) -> None:
        sets, cells = self._sets, self._sets.cells(group)
        self._tries.update(cells)
        ends = max(self._ends(cells), key=lambda each: (sets.bit[each[0]] & likeliest != 0, self._tries[each[0]]))
        area = self._area_round(ends[0], group)
        if self._tries[ends[0]] * _CELLS_PER_TRY > area.bit_count():
            self._state_all(ends, area)
            return
        self._stated.add(group)
        shut_in = (-literal for literal in self._literals(self._passing, sets.beside(group)))
        is_whole = self._gates.both(*self._literals(self._passing, group), *shut_in)
        self._state(Group(tuple(cells), dict.fromkeys(cells, self._gates.true), is_whole))

    def _area_round(self, cell: int, group: int) -> int:
        """It has room for the group. Its radius goes by doubling, so that few areas are needed."""
        area, radius, steps = self._sets.bit[cell], _LEAST_RADIUS, 0
        while steps < radius:
            area |= self._sets.beside(area) & self._possible
            steps += 1
            if steps == radius and group & ~area:
                radius *= 2
        return area

    def _state_all(self, ends: tuple[int, ...], area: int) -> None:
        """Every group with those ends that keeps within the area."""
        gates, sets, passing = self._gates, self._sets, self._passing
        self._areas[ends] = area
        first = ends[0] if self._has_head else 0
        last = ends[-1] if self._has_tail else len(sets.grid.cells)
        inside = {cell: passing[cell] for cell in sets.cells(area) if first <= cell <= last}
        joined = Joined(gates, sets, inside, {ends[0]: gates.true}, None)
        leaks = [
            gates.both(member, passing[other])
            for cell, member in joined.literals.items()
            for other in sets.grid.neighbours(cell)
            if other in passing and other not in inside
        ]
        self._joins.append((passing[ends[0]], joined))
        has_ends = gates.all_of(joined.literals[cell] for cell in ends)
        self._state(
            Group(ends, joined.literals | dict.fromkeys(ends, gates.true), gates.both(has_ends, -gates.any_of(leaks)))
        )
