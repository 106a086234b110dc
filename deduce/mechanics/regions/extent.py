"""What can be measured of an arrow's region: where it can get to, and why it can't be finished. No layout is listed."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from deduce.board.cellsets import CellSets, first
from deduce.reasoning.distances import Ruler

_MOST_REMEMBERED = 8_000


class Part(Enum):
    """Which of a region's cells are counted. The values come before "its arrow"."""

    WHOLE = ""
    AHEAD = "ahead of"
    BEHIND = "behind"


class Stop(NamedTuple):
    """The region must have one of these cells: its own, those beside its arrow, or those on a side of it."""

    cells: int
    is_held: bool = False
    side: Part = Part.WHOLE


class Trouble(Enum):
    OVERFULL = auto()  # the part has too many cells already
    SHUT_IN = auto()  # the area round it is too small
    TOO_FAR = auto()  # linking the stops takes too many cells of the part
    TOO_FEW = auto()  # it can get to too few cells of the part
    SCATTERED = auto()  # no one stretch of the part is enough, and two are too far apart


class Shortfall(NamedTuple):
    """Why a region can't be finished, or can't have a cell. The `cells` are those that were counted."""

    trouble: Trouble
    part: Part
    cells: int = 0
    stops: tuple[Stop, ...] = ()


class Quota(NamedTuple):
    """The `cells` of the grid that a part is made from, and how many more of them it must and may add."""

    part: Part
    cells: int
    owed: int
    allowed: int


class Arrow:
    """One arrow of the printed puzzle. If it `has_piece`, its region must hold together without it."""

    def __init__(self, sets: CellSets, cell: int, ahead: int) -> None:
        self.sets = sets
        self.bit = sets.bit[cell]
        self.ahead = ahead
        self.behind = sets.everywhere & ~ahead
        self.size = sets.grid.columns
        self.has_piece = False
        # Trials meet the same ones again and again.
        self._extents: dict[tuple[int, int, int, int], Extent] = {}

    def extent(self, held: int, room: int, least: int, most: int) -> "Extent":
        key = held, room, least, most
        known = self._extents.get(key)
        if known is None:
            if len(self._extents) > _MOST_REMEMBERED:
                self._extents.clear()
            known = self._extents[key] = Extent(self, held, room, least, most)
        return known


class Extent:
    """A region with the cells `held`, within the `room`, whose arrow counts from `least` to `most`."""

    def __init__(self, arrow: Arrow, held: int, room: int, least: int, most: int) -> None:
        self.arrow = arrow
        self.held = held
        self.room = room
        self.least = least
        self.most = most
        self.wanting = arrow.size - held.bit_count()
        # The cells that it can link itself up through.
        self.ground = room & ~arrow.bit if arrow.has_piece else room

    def taking(self, cells: int) -> "Extent":
        return self.arrow.extent(self.held | cells, self.room | cells, self.least, self.most)

    def without(self, cells: int) -> "Extent":
        return self.arrow.extent(self.held, self.room & ~cells, self.least, self.most)

    def counting(self, least: int, most: int) -> "Extent":
        return self.arrow.extent(self.held, self.room, least, most)

    @cached_property
    def quotas(self) -> tuple[Quota, Quota, Quota]:
        """The whole, ahead and behind."""
        arrow, size = self.arrow, self.arrow.size
        ahead, behind = (self.held & arrow.ahead).bit_count(), (self.held & arrow.behind).bit_count()
        return (
            Quota(Part.WHOLE, arrow.sets.everywhere, self.wanting, self.wanting),
            Quota(Part.AHEAD, arrow.ahead, self.least - ahead, self.most - ahead),
            Quota(Part.BEHIND, arrow.behind, size - self.most - behind, size - self.least - behind),
        )

    @cached_property
    def stops(self) -> list[Stop]:
        """What it must link up. One that follows from another is left out."""
        sets, own = self.arrow.sets, self.held & self.ground
        stops = [Stop(cells, is_held=True) for cells in sets.pieces(own)]
        beside = sets.beside(self.arrow.bit)
        if self.arrow.has_piece and not own & beside:
            stops.append(Stop(beside))
        for quota in self.quotas[1:]:
            if quota.owed > 0 and not own & quota.cells:
                stops.append(Stop(quota.cells, side=quota.part))
        return stops

    def _ruler(self, quota: Quota) -> Ruler:
        return Ruler(self.arrow.sets, self.ground, quota.cells & ~self.held, quota.allowed)

    def _measured(self, at_a_time: int) -> Iterator[tuple[Part, tuple[Stop, ...], int]]:
        """For each part that sets a limit, the cells that can be linked up with each choice of so many stops."""
        for quota in self.quotas:
            if quota.allowed >= 0 and (quota.part is Part.WHOLE or quota.allowed < self.wanting):
                ruler = self._ruler(quota)
                for stops in combinations(self.stops, at_a_time):
                    yield quota.part, stops, ruler.linkable([stop.cells for stop in stops])

    @cached_property
    def _limits(self) -> list[tuple[Part, tuple[Stop, ...], int]]:
        return [*self._measured(min(2, len(self.stops)))]

    @cached_property
    def reach(self) -> int:
        """The cells that no measurement rules out."""
        reach = self.ground
        for _, _, linkable in self._limits:
            reach &= linkable
        return reach | self.held

    @cached_property
    def beyond(self) -> dict[Shortfall, int]:
        """The cells of its room that are out of reach, each under the plainest reason."""
        found, left = {}, self.room & ~self.reach
        for part, stops, linkable in [*self._measured(1), *self._limits] if left else ():
            if left & ~linkable:
                found[Shortfall(Trouble.TOO_FAR, part, stops=stops)] = left & ~linkable
                left &= linkable
        return found

    def why_beyond(self, cell: int) -> Shortfall | None:
        return next((shortfall for shortfall, cells in self.beyond.items() if cells & cell), None)

    def is_beyond(self, cells: int, shortfall: Shortfall) -> bool:
        """Whether that same measurement rules all these out."""
        if not set(shortfall.stops) <= set(self.stops):
            return False
        [quota] = (quota for quota in self.quotas if quota.part is shortfall.part)
        return not cells & self._ruler(quota).linkable([stop.cells for stop in shortfall.stops])

    @cached_property
    def shortfall(self) -> Shortfall | None:
        for quota in self.quotas:
            if quota.allowed < 0:
                return Shortfall(Trouble.OVERFULL, quota.part, self.held & quota.cells)
        return self._shut_in() or self._unlinked() or self._too_few() or self._scattered()

    def _shut_in(self) -> Shortfall | None:
        """A piece can't cross its arrow, so it has only one of the areas beside it."""
        arrow, own = self.arrow, self.held & self.ground
        starts = first(own) or arrow.sets.beside(arrow.bit) & self.ground
        largest = arrow.bit
        while starts:
            area = arrow.sets.flood(first(starts), self.ground) | arrow.bit
            if area.bit_count() >= arrow.size:
                return None
            largest = max(largest, area, key=int.bit_count)
            starts &= ~area
        return Shortfall(Trouble.SHUT_IN, Part.WHOLE, largest)

    def _unlinked(self) -> Shortfall | None:
        for part, stops, linkable in self._limits:
            if not linkable:
                return Shortfall(Trouble.TOO_FAR, part, stops=stops)
        for part, stops, linkable in self._limits:
            for third in self.stops:
                if not third.cells & linkable:
                    return Shortfall(Trouble.TOO_FAR, part, stops=(*stops, third))
        return None

    def _too_few(self) -> Shortfall | None:
        for quota in reversed(self.quotas):
            if (self.reach & ~self.held & quota.cells).bit_count() < quota.owed:
                return Shortfall(Trouble.TOO_FEW, quota.part, self.reach & quota.cells)
        return None

    def _scattered(self) -> Shortfall | None:
        """If no one stretch of a side has all that it owes, it must link two, by way of the other side."""
        _, ahead, behind = self.quotas
        for side, other in (ahead, behind), (behind, ahead):
            if side.owed < 2:
                continue
            cells = self.ground & side.cells
            stretches = [*self.arrow.sets.pieces(cells)]
            if any((stretch & ~self.held).bit_count() >= side.owed for stretch in stretches):
                continue
            ruler = self._ruler(other)
            if not any(ruler.linkable([stretch]) & cells & ~stretch for stretch in stretches):
                return Shortfall(Trouble.SCATTERED, side.part, cells)
        return None

    def gates(self, cell: int) -> int:
        """The cells without which it can't get to this one."""
        return sum(gate for gate, reach in self._reach_without.items() if gate != cell and not reach & cell)

    @cached_property
    def _reach_without(self) -> dict[int, int]:
        return {cell: self.without(cell).reach for cell in self.arrow.sets.singly(self.reach & ~self.held)}

    def routes(self, cell: int) -> Iterator[int]:
        """The ways from the cell to its known cells, or else to its arrow, that have no detour and keep to the quotas.

        Whatever links the two has one of these in it: its shortest path.
        """
        sets, free = self.arrow.sets, self.ground & ~self.held
        goal = sets.beside(self.held & self.ground or self.arrow.bit) & free
        rings = Ruler(sets, free, free, self.wanting).rings(goal)
        _, ahead, behind = self.quotas

        def onward(route: int, end: int, shut: int) -> Iterator[int]:
            if (route & ahead.cells).bit_count() > ahead.allowed or (route & behind.cells).bit_count() > behind.allowed:
                return
            if end & goal:
                yield route
                return
            steps = sets.beside(end)
            for step in sets.singly(steps & ~shut & rings[self.wanting - route.bit_count()]):
                yield from onward(route | step, step, shut | steps)

        return onward(cell, cell, cell) if self.wanting > 0 else iter(())
