"""The almost locked sets of one house. Most houses do not change from one step to the next, so they are remembered."""

from functools import lru_cache

from deduce.engine.facts import ones


class AlmostLocked:
    """Cells of one house that have just one digit more than there are of them."""

    __slots__ = ("cells", "digits", "positions", "size")

    def __init__(self, cells: int, digits: int, positions: int = 0) -> None:
        self.cells = cells
        self.digits = digits
        # The same cells, by where they come along the house. A short int is far quicker to work with.
        self.positions = positions
        self.size = ones(digits) - 1


class HouseSets:
    def __init__(self, cells: tuple[int, ...], marks: tuple[int, ...], most: int, largest: int) -> None:
        """`marks` has the digits of each open cell, and a set has at `most` so many. They go up to `largest`."""
        self._open = [(1 << at, 1 << cells[at], own) for at, own in enumerate(marks) if own]
        self._most = min(len(self._open), most)
        self.sets: list[AlmostLocked] = []
        self._grow(0, 1, 0, 0)
        # For each digit, its positions.
        self.places = [0] * (largest + 1)
        for position, _, digits in self._open:
            while digits:
                digit = digits.bit_length() - 1
                self.places[digit] |= position
                digits ^= 1 << digit

    def _grow(self, start: int, size: int, positions: int, digits: int) -> None:
        for index in range(start, len(self._open)):
            position, _, own = self._open[index]
            number = ones(digits | own)
            if number <= self._most and number <= size + len(self._open) - index:
                if number == size + 1:
                    self._keep(positions | position, digits | own)
                self._grow(index + 1, size + 1, positions | position, digits | own)

    def _keep(self, positions: int, digits: int) -> None:
        cells = 0
        for position, cell, _ in self._open:
            if position & positions:
                cells |= cell
        self.sets.append(AlmostLocked(cells, digits, positions))


house_sets = lru_cache(maxsize=128)(HouseSets)
