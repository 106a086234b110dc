"""How many cells it takes to link places up. Only some cells need count, such as those on one side of a line.

Sets of cells are ints, as `CellSets` makes them. A list of **rings** has at index k all that k counted cells get to.
"""

from collections.abc import Sequence

from deduce.board.cellsets import CellSets


class Ruler:
    """Measures paths within the `ground`, by their `counted` cells, up to the `most` that matter."""

    def __init__(self, sets: CellSets, ground: int, counted: int, most: int) -> None:
        self._pitch = sets.pitch
        self._counted = ground & counted
        self._free = ground & ~counted
        self._most = most
        self._rings: dict[int, list[int]] = {}

    def rings(self, start: int) -> list[int]:
        """For paths from any cell of the start. Both ends count."""
        if start not in self._rings:
            seeds = [start & self._free, *[start & self._counted] * self._most]
            self._rings[start] = self._spread(seeds)
        return self._rings[start]

    def linkable(self, stops: Sequence[int]) -> int:
        """The cells that can be linked up with a cell of each of one or two stops."""
        if len(stops) == 1:
            return self.rings(stops[0])[-1]
        # The paths from the two stops meet at some cell, and the path to a third place branches off there.
        one, other = map(self.rings, stops)
        meetings = []
        for cost in range(self._most + 1):
            meeting = 0
            for share in range(cost + 1):
                meeting |= one[share] & other[cost - share]
                if share:
                    # Both paths have counted the cell at which they meet.
                    meeting |= one[share] & other[cost - share + 1] & self._counted
            meetings.append(meeting)
        return self._spread(meetings)[-1]

    def _spread(self, seeds: Sequence[int]) -> list[int]:
        """The seeds at index k are known to be got to with k counted cells."""
        pitch, free, counted = self._pitch, self._free, self._counted
        rings, ring = [], 0
        for seed in seeds:
            ring |= seed | (ring << 1 | ring >> 1 | ring << pitch | ring >> pitch) & counted
            while more := (ring << 1 | ring >> 1 | ring << pitch | ring >> pitch) & free & ~ring:
                ring |= more
            rings.append(ring)
        return rings
