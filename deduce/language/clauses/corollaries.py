"""Clauses that follow from two rules together. They change no verdict, but spare the solver a long search."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import combinations

from deduce.board.grid import Grid
from deduce.language.clauses.gates import Gates, Literal
from deduce.language.clauses.lazy import Connected, GroupQuota, Joined, Passing, SmallGroup

AddUnderRule = Callable[[Iterable[Literal]], None]


class Corollaries:
    """Rules may be stated a few at a time, so each method adds only what it has not added before."""

    def __init__(self, gates: Gates, grid: Grid) -> None:
        self._gates = gates
        self._grid = grid
        self._done: set[Hashable] = set()
        # For each quota, the small groups that grow from one of its counted cells, by that cell.
        self._seeded: dict[GroupQuota, dict[int, SmallGroup]] = {}

    def _is_new(self, *parts: Hashable) -> bool:
        is_new = parts not in self._done
        self._done.add(parts)
        return is_new

    def forbid_crossings(self, connections: Sequence[Connected]) -> None:
        """Two connected sets that share no cell can't cross, at a 2x2 block or by turns round the frame."""
        gates, grid = self._gates, self._grid
        for one, other in combinations(connections, 2):
            if self._is_new(one, other):
                both_hold = gates.both(one.literal, other.literal)
                for cells in (*_blocks(grid), _frame(grid)):
                    for sides in ((one.passing, other.passing), (other.passing, one.passing)):
                        gates.add(-both_hold, -_take_turns(gates, cells, [*sides, *sides]))

    def forbid_chequers(self, quota: GroupQuota, connected: Connected, add: AddUnderRule) -> None:
        """Groups that all reach the frame can't cross a connected set that shares no cell with them."""
        if self._is_new(quota, connected) and quota.least >= 1 and quota.counted.keys() <= {*_frame(self._grid)}:
            for cells in _blocks(self._grid):
                for sides in ((quota.passing, connected.passing), (connected.passing, quota.passing)):
                    add([-connected.literal, -_take_turns(self._gates, cells, [*sides, *sides])])

    def share_out(self, quota: GroupQuota, groups: Sequence[SmallGroup], add: AddUnderRule) -> None:
        """Where each group has a counted cell, and the groups of those are small, every cell is in one of them."""
        gates, seeded = self._gates, self._seeded.setdefault(quota, {})
        for group in groups:
            if self._is_new(quota, group) and (seed := self._counted_seed(quota, group.joined)) is not None:
                seeded[seed] = group
                if quota.most == 1:
                    for cell in sorted(group.joined.literals.keys() & quota.counted.keys() - {seed}):
                        add([-group.joined.literals[cell], -quota.counted[cell]])
        if quota.least >= 1 and len(seeded) == len(quota.counted) and self._is_new(quota):
            all_hold = gates.all_of(group.holds for group in seeded.values())
            for cell, passes in quota.passing.items():
                owners = [each.joined.literals[cell] for each in seeded.values() if cell in each.joined.literals]
                add([-all_hold, -passes, *owners])

    def _counted_seed(self, quota: GroupQuota, joined: Joined) -> int | None:
        """Its only seed, if that is counted and it is a group of the quota's kind."""
        never = -self._gates.true
        if len(joined.seeds) != 1 or any(quota.passing.get(c, never) != each for c, each in joined.tested.items()):
            return None
        [(cell, seed)] = joined.seeds.items()
        return cell if seed == quota.counted.get(cell) else None


def _blocks(grid: Grid) -> Iterable[list[int]]:
    """The cells of each 2x2 block, clockwise."""
    for row in range(grid.rows - 1):
        for cell in grid.row(row)[:-1]:
            yield [cell, cell + 1, cell + 1 + grid.columns, cell + grid.columns]


def _frame(grid: Grid) -> list[int]:
    top, right, bottom, left = grid.row(0), grid.column(grid.columns - 1), grid.row(grid.rows - 1), grid.column(0)
    return list(dict.fromkeys([*top, *right, *bottom[::-1], *left[::-1]]))


def _take_turns(gates: Gates, cells: Sequence[int], turns: Sequence[Passing]) -> Literal:
    """That some of the cells, in their order, pass each of the `turns`."""
    reached = [gates.true, *[-gates.true] * len(turns)]
    for index, cell in enumerate(cells):
        # A turn that comes too late for the rest to follow is of no use.
        for turn in reversed(range(max(len(turns) - len(cells) + index, 0), len(turns))):
            taken = gates.both(reached[turn], turns[turn].get(cell, -gates.true))
            reached[turn + 1] = gates.either(reached[turn + 1], taken)
    return reached[-1]
