"""A house is a row, column, box or region: it holds every digit once."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from math import isqrt

from deduce.board.board import Board
from deduce.board.marks import Border, Mark, Stroke, Tag
from deduce.engine.clauses import ClauseSink
from deduce.engine.english import letters
from deduce.engine.technique import Technique
from deduce.mechanics.base import Mechanic, Options
from deduce.reasoning.distinct.clashes import EmptyCell, MissingDigit, RepeatedDigit
from deduce.reasoning.distinct.houses import BOX, COLUMN, REGION, ROW, House, Layout


def _box_shape(side: int) -> tuple[int, int]:
    """As near a square as the side allows, and wider than it is tall."""
    height = max(divisor for divisor in range(1, isqrt(side) + 1) if side % divisor == 0)
    return height, side // height


def usual_boxes(side: int) -> list[int]:
    """Each cell's box, from 0 in reading order. With a prime side, they are the rows."""
    height, width = _box_shape(side)
    return [row // height * height + column // width for row in range(side) for column in range(side)]


class Houses(Mechanic):
    def __init__(self, board: Board, boxes: bool = False, regions: bool = False, diagonals: bool = False) -> None:
        """The puzzle's own `regions` take the place of boxes."""
        self._digits = digits = board.digits
        self._has_regions = regions = "regions" in board.fields
        side, cells = digits.side, digits.variables
        height = _box_shape(side)[0]
        self._lacks_boxes = boxes and height == 1 and not regions
        self.layout = Layout(digits, board.model)
        places = [board.grid.locate(cell) for cell in board.grid.cells]
        if regions:
            self._add(REGION, board.fields["regions"].split())
        elif boxes and height > 1:
            self._add(BOX, usual_boxes(side))
        self._add(ROW, [row for row, _ in places])
        self._add(COLUMN, [column for _, column in places])
        for name, line in (("falling", cells[:: side + 1]), ("rising", cells[side - 1 : -1 : side - 1])):
            if diagonals or name in board.fields.get("diagonals", ()):
                self.layout.add_house(House(f"{name} diagonal", "", tuple(line)))

    def _add(self, kind: str, keys: Sequence[object]) -> None:
        """Cells with the same key form a house. They are labelled in reading order."""
        members: dict[object, list[int]] = {}
        for cell, key in zip(self._digits.variables, keys, strict=True):
            members.setdefault(key, []).append(cell)
        for index, cells in enumerate(members.values()):
            label = letters(index).upper() if kind == REGION else str(index + 1)
            self.layout.add_house(House(kind, label, tuple(cells)))

    @classmethod
    def holds(cls, options: Options) -> Sequence[str]:
        return ["digits"]

    @classmethod
    def keys(cls, options: Options) -> Mapping[str, bool]:
        return {"entries": False, "candidates": False} | ({"regions": True} if options["regions"] else {})

    def check(self, values: Sequence[int]) -> bool:
        every_digit = list(self._digits.values)
        return all(sorted(values[cell] for cell in house.cells) == every_digit for house in self.layout.houses)

    def survives_swap(self, pairs: Mapping[int, Sequence[int]]) -> bool:
        """In each house, the cells must list each of their digits twice: then they hold all of them, either way."""
        listed = (
            Counter(digit for cell in house.cells for digit in pairs.get(cell, ())) for house in self.layout.houses
        )
        return all(len({*pair}) == len(pair) == 2 for pair in pairs.values()) and all(
            {*n.values()} <= {2} for n in listed
        )

    def add_clauses(self, sink: ClauseSink) -> None:
        for house in self.layout.houses:
            with sink.under(house.rule):
                for digit in self._digits.values:
                    places = [sink.literal(cell, digit) for cell in house.cells]
                    sink.add(places)
                    for first, second in combinations(places, 2):
                        sink.add([-first, -second])

    def clash_detectors(self) -> list[Technique]:
        return [RepeatedDigit(self.layout, self.layout.houses), EmptyCell(self.layout), MissingDigit(self.layout)]

    def read_clues(self, values: Sequence[int]) -> dict[int, str]:
        return {cell: str(values[variable]) for cell, variable in enumerate(self._digits.variables)}

    def code(self, values: Sequence[int], cells: Sequence[int]) -> str:
        return "".join(str(values[self._digits.variables[cell]]) for cell in cells)

    def marks(self) -> list[Mark]:
        digits, areas = self._digits, [house for house in self.layout.houses if house.kind in (BOX, REGION)]
        area_of = {digits.cell(cell): area for area in areas for cell in area.cells}
        borders = [Border(pair) for pair in digits.grid.borders() if area_of.get(pair[0]) != area_of.get(pair[1])]
        diagonals = (house for house in self.layout.houses if house.kind.endswith("diagonal"))
        lines = (Stroke(tuple(map(digits.cell, house.cells)), "", "diagonal") for house in diagonals)
        return [*borders, *lines, *(Tag(digits.cell(area.cells[0]), area.label) for area in areas if self._has_regions)]

    def notes(self) -> list[str]:
        side = self._digits.side
        return [f"A {side}x{side} grid has no boxes, so only rows and columns count."] if self._lacks_boxes else []
