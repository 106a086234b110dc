"""Which digits a search for one-digit patterns may skip. This only saves time: it never gives a mark or a reason."""

from typing import Final

_MOST_TRIES: Final = 300


class Overlay:
    """If each place of a digit is in some way to put it in all its houses, no pattern of that digit removes one."""

    def __init__(self, places: int, houses: list[int], sees: dict[int, int]) -> None:
        self._places = places
        self._houses = [own for house in houses if (own := house & places)]
        self._sees = sees
        self._tries = 0

    def is_settled(self) -> bool:
        unused = self._places
        while unused:
            cell = unused.bit_length() - 1
            free = self._places ^ 1 << cell
            way = self._completed(1 << cell, free ^ free & self._sees[cell], 0, unused)
            if not way:
                return False
            unused ^= unused & way
        return True

    def _completed(self, chosen: int, free: int, start: int, unused: int) -> int:
        """Nothing if there is no way, or if it takes too long to tell."""
        houses, sees = self._houses, self._sees
        for index in range(start, len(houses)):
            if houses[index] & chosen:
                continue
            options = houses[index] & free
            if not options:
                return 0
            cell = (options & unused or options).bit_length() - 1
            # The last option needs no way back, and most houses have only the one.
            while options := options ^ 1 << cell:
                self._tries += 1
                if self._tries > _MOST_TRIES:
                    return 0
                if way := self._completed(chosen | 1 << cell, free ^ free & sees[cell], index + 1, unused):
                    return way
                cell = (options & unused or options).bit_length() - 1
            chosen |= 1 << cell
            free ^= free & sees[cell]
        return chosen
