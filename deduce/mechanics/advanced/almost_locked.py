"""The almost locked sets of one house. Most houses do not change from one step to the next, so they are remembered."""

from functools import lru_cache

from deduce.engine.facts import bits, ones, union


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
        # For each digit, its positions.
        self.places = [0] * (largest + 1)
        most, width = min(len(marks) - marks.count(0), most), len(cells)
        # Each choice of cells is one int, so that a cell joins it in one go: its digits, and below them its positions.
        choices: list[int] = []
        for at in range(width - 1, -1, -1):
            for digit in bits(marks[at]):
                self.places[digit] |= 1 << at
            if 0 < ones(marks[at]) <= most:
                own = marks[at] << width | 1 << at
                choices = [own] + [own | rest for rest in choices if ones((own | rest) >> width) <= most] + choices
        self.sets: list[AlmostLocked] = []
        for choice in choices:
            digits, positions = choice >> width, choice & (1 << width) - 1
            if ones(digits) == ones(positions) + 1:
                self.sets.append(AlmostLocked(_cells_at(cells, positions), digits, positions))
        self._with_pair: dict[int, list[AlmostLocked]] = {}

    def with_pair(self, pair: int) -> list[AlmostLocked]:
        """The sets that have both these digits."""
        found = self._with_pair.get(pair)
        if found is None:
            found = self._with_pair[pair] = [one for one in self.sets if one.digits & pair == pair]
        return found


@lru_cache(maxsize=8192)
def _cells_at(cells: tuple[int, ...], positions: int) -> int:
    return union([1 << cells[at] for at in bits(positions)])


house_sets = lru_cache(maxsize=128)(HouseSets)
