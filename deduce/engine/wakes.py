"""For each variable, the units of a ladder that watch it."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence

_MOST_VARIABLES_OF_A_SMALL_GRID = 400


class Wakes:
    """A mask is as long as the ladder, so on a large grid only what-ifs use them, and they are made as needed."""

    def __init__(self, variables: int) -> None:
        self.is_small = variables <= _MOST_VARIABLES_OF_A_SMALL_GRID
        self._watchers: list[list[int]] = [[] for _ in range(variables)]
        self._watching_all: list[int] = []
        self._always = 0
        # Nothing, where it has not been made.
        self.masks = [0] * variables

    def add(self, first: int, units: Sequence[Sequence[int] | None]) -> None:
        """Units that come after all the others, each with the variables that it watches."""
        watchers = self._watchers
        for index, watched in enumerate(units, first):
            if watched is None:
                self._watching_all.append(index)
                self._always |= 1 << index
            else:
                for variable in watched:
                    watchers[variable].append(index)
        self.masks[:] = [0] * len(watchers)

    def make(self, variable: int) -> int:
        """Setting the bits of a long int one by one would copy it each time."""
        indexes = self._watchers[variable]
        flags = bytearray(indexes[-1] // 8 + 1 if indexes else 0)
        for index in indexes:
            flags[index >> 3] |= 1 << (index & 7)
        mask = self.masks[variable] = int.from_bytes(flags, "little") | self._always
        return mask

    def woken(self, changed: Iterable[int], start: int, stop: int) -> set[int]:
        """Those of a run of units that watch any of the variables, of which there must be some."""
        woken: set[int] = set()
        for indexes in [self._watching_all, *[self._watchers[variable] for variable in changed]]:
            if indexes and indexes[0] < stop:
                woken.update(indexes[bisect_left(indexes, start) : bisect_left(indexes, stop)])
        return woken
