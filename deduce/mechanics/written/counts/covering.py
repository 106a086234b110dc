"""Splitting some cells into a few groups, each of which can hold only so many."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from deduce.engine.english import MOST_CASES
from deduce.mechanics.written.counts.quota import Quota, Standing

Rivals = Mapping[int, Mapping[int, Quota]]

# A search that has not ended after so many moves would not be a thing to see on the board.
_MOST_MOVES = 120


class Group(NamedTuple):
    """Its cells hold `most` at most: because of the `limit`, or as each is a rival of all the others."""

    cells: frozenset[int]
    most: int
    limit: Standing | None = None

    @property
    def is_lone(self) -> bool:
        return len(self.cells) == 1


def lone_cells(groups: Iterable[Group]) -> list[int]:
    return [cell for group in groups if group.is_lone for cell in group.cells]


def crowds_in(groups: Iterable[Group]) -> list[Group]:
    """Those of more than one cell, which a reader has to check."""
    return [group for group in groups if not group.is_lone]


class Coverer:
    """Finds splits by the `limits` and the `rivals`. A cell that is in no group counts for one."""

    def __init__(self, rivals: Rivals, limits: Sequence[Standing] = ()) -> None:
        self._rivals = rivals
        self._limits_at: dict[int, list[Standing]] = {}
        for limit in limits:
            for variable in limit.free:
                self._limits_at.setdefault(variable, []).append(limit)
        self._moves = 0

    def fits(self, cells: frozenset[int], wanted: int) -> bool:
        """Whether so many plainly fit, in which case no split can show that they don't."""
        if len(cells) < wanted:
            return False
        barred: set[int] = set()
        used: dict[Quota, int] = {}
        for cell in sorted(cells):
            limits = self._limits_at.get(cell, ())
            if cell in barred or (limits and any(used.get(limit.quota, 0) >= limit.room for limit in limits)):
                continue
            wanted -= 1
            if wanted <= 0:
                return True
            barred.update(self._rivals.get(cell, ()))
            for limit in limits:
                used[limit.quota] = used.get(limit.quota, 0) + 1
        return wanted <= 0

    def splits(self, cells: frozenset[int], most: int, most_groups: int = MOST_CASES) -> Iterator[list[Group]]:
        """Those that hold no more than `most` in all, with few enough groups to check."""
        self._moves = 0
        return self._split(cells, most, most_groups)

    def _split(self, cells: frozenset[int], most: int, groups_left: int) -> Iterator[list[Group]]:
        if not cells:
            yield []
            return
        self._moves += 1
        if most <= 0 or self._moves > _MOST_MOVES or self.fits(cells, most + 1):
            return
        cell = min(cells)
        options = self._groups_with(cell, cells) if groups_left else []
        # A group that holds one can take the cell in for nothing.
        if not any(group.most == 1 for group in options):
            options.append(Group(frozenset([cell]), 1))
        for group in options:
            if group.most <= most:
                left = groups_left if group.is_lone else groups_left - 1
                for rest in self._split(cells - group.cells, most - group.most, left):
                    yield [group, *rest]

    def _groups_with(self, cell: int, cells: frozenset[int]) -> list[Group]:
        groups = [Group(limit.free & cells, limit.room, limit) for limit in self._limits_at.get(cell, ())]
        groups = [group for group in groups if len(group.cells) > group.most]
        if near := cells.intersection(self._rivals.get(cell, ())):
            groups += [Group(clique, 1) for clique in self._cliques(frozenset([cell]), near, frozenset())]
        return groups

    def _cliques(self, chosen: frozenset[int], open_: frozenset[int], done: frozenset[int]) -> Iterator[frozenset[int]]:
        """The largest sets of rivals that add some `open_` cells, and none that are `done`, to those `chosen`."""
        if not open_ and not done:
            yield chosen
        for cell in sorted(open_.difference(self._rivals[min(open_)])) if open_ else ():
            near = self._rivals[cell]
            yield from self._cliques(chosen | {cell}, open_.intersection(near), done.intersection(near))
            open_, done = open_ - {cell}, done | {cell}

    def shut_out(self, group: Group) -> frozenset[int]:
        """The other cells that can't be of the kind, if the group holds its most."""
        if group.limit:
            return group.limit.free - group.cells
        first, *others = (self._rivals.get(cell, {}) for cell in group.cells)
        return frozenset(first).intersection(*others)


def bans_between(rivals: Rivals, cells: frozenset[int], others: frozenset[int]) -> list[Quota]:
    return [rivals[cell][other] for cell in sorted(cells) for other in sorted(others) if cell != other]


def bans_within(rivals: Rivals, groups: Iterable[Group]) -> list[Quota]:
    """Those that keep each of these groups of rivals to one."""
    return [ban for group in groups for ban in bans_between(rivals, group.cells, group.cells)]
