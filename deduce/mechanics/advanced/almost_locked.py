"""The almost locked sets of one house. Most houses do not change from one step to the next, so they are remembered."""

from functools import lru_cache

from deduce.engine.facts import bits, ones, union


class AlmostLocked:
    """Cells of one house that have just one digit more than there are of them."""

    __slots__ = ("cells", "digits", "size")

    def __init__(self, cells: int, digits: int) -> None:
        self.cells = cells
        self.digits = digits
        self.size = ones(digits) - 1


class HouseSets:
    """A choice of cells is packed in one short int: its positions along the house, and above them its digits."""

    def __init__(self, cells: tuple[int, ...], marks: tuple[int, ...], most: int, largest: int) -> None:
        """`marks` has the digits of each open cell, and a set has at `most` so many. They go up to `largest`."""
        self._cells = cells
        self.width = width = len(cells)
        # For each digit, its positions.
        self.places = places = [0] * (largest + 1)
        most = min(width - marks.count(0), most)
        are_all_small = ones(union(marks)) <= most
        choices: list[int] = []
        for at in range(width - 1, -1, -1):
            if digits := marks[at]:
                for digit in bits(digits):
                    places[digit] |= 1 << at
                own = digits << width | 1 << at
                if are_all_small:
                    choices = [own] + [own | rest for rest in choices] + choices
                elif ones(digits) <= most:
                    choices = [own] + [own | rest for rest in choices if ones((own | rest) >> width) <= most] + choices
        # Its digits and the positions that it leaves out then add up to one more than the house.
        every, total = (1 << width) - 1, width + 1
        self.packed = [choice for choice in choices if ones(choice ^ every) == total]
        # The cells that are a set by themselves.
        self.pairs = [cells[at] for at in range(width) if ones(marks[at]) == 2 <= most]
        self._sets: list[AlmostLocked] = []

    @property
    def sets(self) -> list[AlmostLocked]:
        if not self._sets:
            self._sets = [self.unpacked(choice) for choice in self.packed]
        return self._sets

    def unpacked(self, choice: int) -> AlmostLocked:
        return AlmostLocked(_cells_at(self._cells, choice & (1 << self.width) - 1), choice >> self.width)


@lru_cache(maxsize=8192)
def _cells_at(cells: tuple[int, ...], positions: int) -> int:
    return union([1 << cells[at] for at in bits(positions)])


house_sets = lru_cache(maxsize=128)(HouseSets)
