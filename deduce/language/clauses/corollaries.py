"""Clauses that follow from two rules together. They change no verdict, but spare the solver a long search."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from deduce.board.grid import Grid
from deduce.language.clauses.gates import Gates, Literal
from deduce.language.clauses.lazy import Connected, GroupQuota, Joined, Passing


class SmallGroup(NamedTuple):
    """A group whose size is compared with a limit. If the comparison `holds`, `joined` has the whole of it."""

    joined: Joined
    holds: Literal


def forbid_crossings(gates: Gates, grid: Grid, connections: Sequence[Connected]) -> None:
    """Two connected sets that share no cell can't cross, at a 2x2 block or by turns round the frame."""
    frame = _frame(grid)
    for one, other in combinations(connections, 2):
        both_hold = gates.both(one.literal, other.literal)
        for cells in (*_blocks(grid), frame):
            for sides in ((one.passing, other.passing), (other.passing, one.passing)):
                gates.add(-both_hold, -_take_turns(gates, cells, [*sides, *sides]))


def forbid_chequers(
    gates: Gates, grid: Grid, quota: GroupQuota, connected: Connected, add: Callable[[Iterable[Literal]], None]
) -> None:
    """Groups that all reach the frame can't cross a connected set that shares no cell with them."""
    if quota.least >= 1 and quota.counted.keys() <= {*_frame(grid)}:
        for cells in _blocks(grid):
            for sides in ((quota.passing, connected.passing), (connected.passing, quota.passing)):
                add([-connected.literal, -_take_turns(gates, cells, [*sides, *sides])])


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


def share_out(
    gates: Gates, quota: GroupQuota, groups: Sequence[SmallGroup], add: Callable[[Iterable[Literal]], None]
) -> None:
    """Where each group has a counted cell, and each counted cell's group is small, every cell is in one of those."""
    seeded: dict[int, SmallGroup] = {}
    for group in groups:
        joined = group.joined
        is_alike = all(quota.passing.get(cell, -gates.true) == literal for cell, literal in joined.tested.items())
        if is_alike and len(joined.seeds) == 1:
            [(cell, seed)] = joined.seeds.items()
            if seed == quota.counted.get(cell):
                seeded[cell] = group
    if quota.most == 1:
        for seed_cell, (joined, _) in seeded.items():
            for cell in joined.literals.keys() & quota.counted.keys() - {seed_cell}:
                add([-joined.literals[cell], -quota.counted[cell]])
    if quota.least >= 1 and seeded.keys() == quota.counted.keys():
        all_hold = gates.all_of(group.holds for group in seeded.values())
        for cell, passes in quota.passing.items():
            owners = (joined.literals[cell] for joined, _ in seeded.values() if cell in joined.literals)
            add([-all_hold, -passes, *owners])
