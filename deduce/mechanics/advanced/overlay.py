"""Which digits a search for one-digit patterns may skip. This only saves time: it never gives a mark or a reason."""

from typing import Final

_MOST_TRIES: Final = 300


class Overlay:
    """If each place of a digit is in some way to put it in all its houses, no pattern of that digit removes one."""

    def __init__(self, places: int, houses: list[int], sees: dict[int, int]) -> None:
        self._places = places
        self._houses = [house & places for house in houses if house & places]
        self._sees = sees
        self._tries = 0

    def is_settled(self) -> bool:
        unused = self._places
        while unused:
            cell = unused.bit_length() - 1
            way = self._completed(1 << cell, self._places & ~self._sees[cell] & ~(1 << cell), 0, unused)
            if not way:
                return False
            unused &= ~way
        return True

    def _completed(self, chosen: int, free: int, start: int, unused: int) -> int:
        """Nothing if there is no way, or if it takes too long to tell."""
        self._tries += 1
        houses = self._houses
        while start < len(houses) and houses[start] & chosen:
            start += 1
        if start == len(houses):
            return chosen
        options = houses[start] & free
        while options and self._tries < _MOST_TRIES:
            cell = (options & unused or options).bit_length() - 1
            options ^= 1 << cell
            if way := self._completed(chosen | 1 << cell, free & ~self._sees[cell], start + 1, unused):
                return way
        return 0
