"""A house is a row, column, box or region. No digit repeats in it, so if it is large enough it holds them all."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from math import isqrt

from deduce.board.board import Board
from deduce.board.grid import Grid
from deduce.board.marks import Border, Mark, Stroke, Tag
from deduce.engine.clauses import ClauseSink
from deduce.engine.english import count, letters, listing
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


def box_keys(grid: Grid) -> list[tuple[int, int]]:
    """The same for the cells of one box. The edge of a grid that is not square may cut some boxes short."""
    height, width = _box_shape(grid.longer_side)
    return [(row // height, column // width) for row, column in map(grid.locate, grid.cells)]


def _houses_by(kind: str, cells: range, keys: Sequence[object]) -> list[House]:
    """Cells with the same key form a house. They are labelled in reading order."""
    members: dict[object, list[int]] = {}
    for cell, key in zip(cells, keys, strict=True):
        members.setdefault(key, []).append(cell)
    return [
        House(kind, letters(index).upper() if kind == REGION else str(index + 1), tuple(own))
        for index, own in enumerate(members.values())
    ]


@lru_cache(maxsize=16)
def _usual_houses(grid: Grid, cells: range, has_boxes: bool) -> tuple[House, ...]:
    """Every puzzle of one size has the same."""
    rows, columns = zip(*map(grid.locate, grid.cells), strict=True)
    boxes = _houses_by(BOX, cells, box_keys(grid)) if has_boxes else []
    return *boxes, *_houses_by(ROW, cells, rows), *_houses_by(COLUMN, cells, columns)


class Houses(Mechanic):
    needs_full_houses = False

    def __init__(self, board: Board, boxes: bool = False, regions: bool = False, diagonals: bool = False) -> None:
        """The puzzle's own `regions` take the place of boxes."""
        self._digits = digits = board.digits
        side, cells = digits.side, digits.variables
        # Regions of other sizes are only for written rules to read.
        are_full = all(len(region.cells) == side for region in board.printed.regions)
        self._has_regions = "regions" in board.fields and (regions or are_full)
        height, _ = _box_shape(side)
        self._lacks_boxes = boxes and height == 1 and not self._has_regions
        self.layout = Layout(digits, board.model)
        if self._has_regions:
            self.layout.add_houses(_houses_by(REGION, cells, board.fields["regions"].split()))
        self.layout.add_houses(_usual_houses(board.grid, cells, boxes and height > 1 and not self._has_regions))
        for name, line in (("falling", cells[:: side + 1]), ("rising", cells[side - 1 : -1 : side - 1])):
            if diagonals or name in board.fields.get("diagonals", ()):
                self.layout.add_house(House(f"{name} diagonal", "", tuple(line)))

    @property
    def _houses(self) -> list[House]:
        return [house for house in self.layout.all_houses if not house.is_written]

    @classmethod
    def holds(cls, options: Options) -> Sequence[str]:
        return ["digits"]

    @classmethod
    def keys(cls, options: Options) -> Mapping[str, bool]:
        keys = {"entries": False, "candidates": False}
        if options["regions"]:
            keys["regions"] = True
        return keys

    @classmethod
    def needs_square(cls, options: Options) -> bool:
        return bool(options["diagonals"])

    def check(self, values: Sequence[int]) -> bool:
        return all(len({values[cell] for cell in house.cells}) == len(house.cells) for house in self._houses)

    def survives_swap(self, pairs: Mapping[int, Sequence[int]]) -> bool:
        """In each house, the cells must list each of their digits twice: then they hold all of them, either way."""
        if not all(len({*pair}) == len(pair) == 2 for pair in pairs.values()):
            return False
        for house in self._houses:
            listed = Counter(digit for cell in house.cells for digit in pairs.get(cell, ()))
            if any(times != 2 for times in listed.values()):
                return False
        return True

    def add_clauses(self, sink: ClauseSink) -> None:
        for house in self._houses:
            with sink.under(house.rule):
                for digit in self._digits.values:
                    places = [sink.literal(cell, digit) for cell in house.cells]
                    if self.layout.is_full(house):
                        sink.add(places)
                    for first, second in combinations(places, 2):
                        sink.add([-first, -second])

    def clash_detectors(self) -> list[Technique]:
        layout = self.layout
        return [RepeatedDigit(layout, self._houses), EmptyCell(layout), MissingDigit(layout)]

    def read_clues(self, values: Sequence[int]) -> dict[int, str]:
        return {cell: str(values[variable]) for cell, variable in enumerate(self._digits.variables)}

    def code(self, values: Sequence[int], cells: Sequence[int]) -> str:
        return "".join(str(values[self._digits.variables[cell]]) for cell in cells)

    def marks(self) -> list[Mark]:
        digits, houses = self._digits, self._houses
        areas = [house for house in houses if house.kind in (BOX, REGION)]
        area_of = {digits.cell(cell): area for area in areas for cell in area.cells}
        marks: list[Mark] = [
            Border((one, other)) for one, other in digits.grid.borders() if area_of.get(one) != area_of.get(other)
        ]
        for house in houses:
            if house.kind.endswith("diagonal"):
                marks.append(Stroke(tuple(map(digits.cell, house.cells)), "", "diagonal"))
        if self._has_regions:
            marks += [Tag(digits.cell(area.cells[0]), area.label) for area in areas]
        return marks

    def notation(self) -> list[str]:
        if self._has_regions:
            return ["Regions are lettered in reading order."]
        return ["Boxes are numbered in reading order."] if any(house.kind == BOX for house in self._houses) else []

    def notes(self) -> list[str]:
        grid, notes = self._digits.grid, []
        if self._lacks_boxes:
            notes.append(f"A {grid.rows}x{grid.columns} grid has no boxes, so only rows and columns count.")
        if kinds := dict.fromkeys(house.kind for house in self._houses if not self.layout.is_full(house)):
            side = self._digits.side
            short = f"A {listing(kinds, 'or')} with fewer than {count(side)} cells"
            notes.append(f"The digits are 1 to {side}. {short} repeats none, but does not hold them all.")
        return notes
