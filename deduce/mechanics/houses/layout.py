"""The houses of one board. Here a cell is known by its digit's variable."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deduce.board.digits import Digits
from deduce.core.voice import listing

ROW, COLUMN, BOX = "row", "column", "box"


class House(NamedTuple):
    kind: str
    number: int
    cells: tuple[int, ...]

    def __str__(self) -> str:
        return f"{self.kind} {self.number}"


class Layout:
    def __init__(self, digits: Digits, houses: Sequence[House]) -> None:
        self.digits = digits
        self.houses = houses
        self.houses_of: dict[int, list[House]] = {cell: [] for cell in digits.variables}
        for house in houses:
            for cell in house.cells:
                self.houses_of[cell].append(house)

    def of_kind(self, *kinds: str) -> list[House]:
        return [house for house in self.houses if house.kind in kinds]

    def name(self, cell: int) -> str:
        return self.digits.place(cell)

    def names(self, cells: Iterable[int], joint: str = "and") -> str:
        return listing((self.name(cell) for cell in sorted(cells)), joint)
