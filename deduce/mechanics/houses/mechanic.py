"""A house is a row, column or box: it holds every digit once."""

from collections.abc import Sequence
from itertools import combinations
from math import isqrt

from deduce.board.board import Board
from deduce.board.grid import DOWN, RIGHT
from deduce.board.marks import Border, Mark
from deduce.core.clauses import ClauseSink
from deduce.core.technique import Technique
from deduce.mechanics.base import Mechanic
from deduce.mechanics.houses.clashes import EmptyCell, MissingDigit, RepeatedDigit
from deduce.mechanics.houses.layout import BOX, COLUMN, ROW, House, Layout


def _box_shape(side: int) -> tuple[int, int]:
    """As near a square as the side allows, and wider than it is tall."""
    height = max(divisor for divisor in range(1, isqrt(side) + 1) if side % divisor == 0)
    return height, side // height


class Houses(Mechanic):
    def __init__(self, board: Board, boxes: bool = False) -> None:
        self._digits = digits = board.digits
        side = digits.side
        height, width = _box_shape(side)
        self._lacks_boxes = boxes and height == 1
        members: dict[tuple[str, int], list[int]] = {}
        for kind in (BOX, ROW, COLUMN) if boxes and height > 1 else (ROW, COLUMN):
            for cell, variable in enumerate(digits.variables):
                row, column = board.grid.locate(cell)
                index = {ROW: row, COLUMN: column, BOX: row // height * height + column // width}[kind]
                members.setdefault((kind, index + 1), []).append(variable)
        self.layout = Layout(digits, [House(kind, number, tuple(cells)) for (kind, number), cells in members.items()])
        for house in self.layout.houses:
            board.model.add_peers(house.cells)

    def check(self, values: Sequence[int]) -> bool:
        every_digit = list(self._digits.values)
        return all(sorted(values[cell] for cell in house.cells) == every_digit for house in self.layout.houses)

    def add_clauses(self, sink: ClauseSink) -> None:
        for house in self.layout.houses:
            for digit in self._digits.values:
                places = [sink.literal(cell, digit) for cell in house.cells]
                sink.add(places)
                for first, second in combinations(places, 2):
                    sink.add([-first, -second])

    def clash_detectors(self) -> list[Technique]:
        return [RepeatedDigit(self.layout), EmptyCell(self.layout), MissingDigit(self.layout)]

    def read_clues(self, values: Sequence[int]) -> dict[int, str]:
        return {cell: str(values[variable]) for cell, variable in enumerate(self._digits.variables)}

    def marks(self) -> list[Mark]:
        digits = self._digits
        box_of = {digits.cell(cell): box for box in self.layout.of_kind(BOX) for cell in box.cells}
        pairs = ((cell, digits.grid.neighbour(cell, way)) for cell in box_of for way in (RIGHT, DOWN))
        return [Border((cell, other)) for cell, other in pairs if other is not None and box_of[cell] != box_of[other]]

    def notes(self) -> list[str]:
        side = self._digits.side
        return [f"A {side}x{side} grid has no boxes, so only rows and columns count."] if self._lacks_boxes else []
