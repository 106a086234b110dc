"""For each variable, the units of a ladder that watch it."""

from collections.abc import Sequence
from typing import Final

_MOST_BITS_KEPT: Final = 8_000_000


class Wakes:
    """Masks for all of a large grid would grow as the square of its cells, so there they are made as needed."""

    def __init__(self, watchers: Sequence[Sequence[int]], always: int, units: int) -> None:
        self._watchers = watchers
        self._always = always
        self._is_small = len(watchers) * units <= _MOST_BITS_KEPT
        # Nothing, where it has not been made or kept.
        self.masks = [0] * len(watchers)

    def make(self, variable: int, is_recurring: bool) -> int:
        """Setting the bits of a long int one by one would copy it each time."""
        indexes = self._watchers[variable]
        flags = bytearray(indexes[-1] // 8 + 1 if indexes else 0)
        for index in indexes:
            flags[index >> 3] |= 1 << (index & 7)
        mask = int.from_bytes(flags, "little") | self._always
        if is_recurring or self._is_small:
            self.masks[variable] = mask
        return mask
