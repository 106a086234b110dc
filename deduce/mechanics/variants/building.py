"""Turns a puzzle's dots, marked cells and rules for the whole grid into clues, groups and marks."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import product
from typing import Any

from deduce.board.board import Board
from deduce.board.grid import Grid
from deduce.board.marks import Badge, Mark, Point
from deduce.board.tokens import BLACK, WHITE, glyph
from deduce.engine.english import letters, listing
from deduce.mechanics.variants.clue import Clue, Source
from deduce.mechanics.variants.counts import Quadruple
from deduce.mechanics.variants.kinds import KINDS
from deduce.mechanics.variants.pairs import Only, Pair
from deduce.mechanics.variants.totals import Equation, Side
from deduce.reasoning.distinct.houses import BOX, COLUMN, REGION, ROW, House, Layout

Test = Callable[[int, int], bool]
_MOVES = {
    "anti-knight": ("a knight's move", [(1, 2), (2, 1), (2, -1), (1, -2)]),
    "anti-king": ("a king's move", [(1, 1), (1, -1)]),
}


class Built:
    """What the variant keys of one puzzle come to. Cells go in by name, and are then their digits' variables."""

    def __init__(self, board: Board, layout: Layout) -> None:
        self.board, self.layout, self.side = board, layout, layout.digits.side
        self.grid: Grid = board.grid
        self.clues: list[Clue] = []
        self.groups: list[House] = []
        self.marks: list[Mark] = []
        self.areas = [h for h in layout.houses if h.kind in (BOX, REGION)] or layout.of_kind(ROW)

    def entries(self, key: str) -> list[Any]:
        return [*self.board.fields.get(key, ())]

    def cells(self, names: Iterable[str]) -> list[int]:
        return [self.layout.digits.variables[self.grid.cell(name)] for name in names]

    def places(self, cells: Iterable[int]) -> tuple[int, ...]:
        return tuple(map(self.layout.digits.cell, cells))

    def source(self, kind: str, id: str, cells: Sequence[int], rule: str) -> Source:
        return Source(self.layout, self.board.add_clue(id, self.places(cells)), kind, rule)

    def pairs(self, source: Source, pairs: Iterable[Sequence[int]], test: Test) -> None:
        self.clues += [Pair(source, one, other, test) for one, other in pairs if one != other]

    def equation(self, source: Source, first: Side, second: Side) -> None:
        if len(first.cells) == len(second.cells) == 1:
            self.pairs(source._replace(kind="twin"), [(*first.cells, *second.cells)], int.__eq__)
        else:
            self.clues.append(Equation(source, first, second))

    def group(self, group: House, may_be_house: bool = False) -> None:
        """Its cells differ whether or not any clue is on."""
        self.groups.append(group)
        (self.layout.add_house if may_be_house and len(group.cells) == self.side else self.layout.add_group)(group)

    def badge(self, cell: int, text: str, is_round: bool = False) -> None:
        self.marks.append(Badge(self.layout.digits.cell(cell), text, is_round))


def add_sight(built: Built) -> None:
    grid, variables, fields = built.grid, built.layout.digits.variables, built.board.fields
    for key, (move, steps) in _MOVES.items():
        for cell, (down, right) in product(grid.cells if fields.get(key) else (), steps):
            if (other := grid.cell_at(grid.locate(cell)[0] + down, grid.locate(cell)[1] + right)) is not None:
                built.group(House(f"pair {move} apart", "", (variables[cell], variables[other]), f"by {move}"))
    for index, cells in enumerate(zip(*(area.cells for area in built.areas), strict=True)):
        if fields.get("disjoint-groups"):
            built.group(House("position set", str(index + 1), cells), may_be_house=True)
    for number, entry in enumerate(built.entries("extra-regions"), 1):
        built.group(House("shaded region", str(number), tuple(built.cells(entry["cells"]))), may_be_house=True)
        for cell in built.cells(entry["cells"]):
            built.badge(cell, f"#{number}")


def _dot(key: str, value: int | None) -> tuple[str, str, str, Test]:
    """Its noun, its mark, what it needs, and its test."""
    if key == "xv":
        letter = "X" if value == 10 else "V"
        return letter, letter, f"a sum of {value}", lambda x, y: x + y == value
    size = value or KINDS[key].least or 0
    mark = glyph(WHITE if key == "white-dots" else BLACK) + str(size) * (size != KINDS[key].least)
    if key == "white-dots":
        return (
            KINDS[key].noun,
            mark,
            "consecutive digits" if size == 1 else f"digits {size} apart",
            lambda x, y: abs(x - y) == size,
        )
    needs = "a digit and its double" if size == 2 else f"a digit and {size} times it"
    return KINDS[key].noun, mark, needs, lambda x, y: x * size == y or y * size == x


def add_dots(built: Built) -> None:
    marked: dict[str, set[frozenset[int]]] = {"dots": set(), "xv": set()}
    for key in ("white-dots", "black-dots", "xv"):
        for entry in built.entries(key):
            cells, (noun, mark, needs, test) = built.cells(entry["cells"]), _dot(key, entry.get("value"))
            rule = f"the {noun} between {listing(entry['cells'])} needs {needs}"
            built.pairs(built.source("dot", "|".join(entry["cells"]), cells, rule), [cells], test)
            built.marks.append(Point(built.grid.midpoint(*built.places(cells)), mark))
            marked["xv" if key == "xv" else "dots"].add(frozenset(cells))
    ratios = {entry.get("value", 2) for entry in built.entries("black-dots")} or {2}
    times = listing(("twice" if ratio == 2 else f"{ratio} times" for ratio in sorted(ratios)), "or")
    bans: dict[str, tuple[str, str, Test]] = {
        "non-consecutive": (
            "dots",
            f"{'undotted ' * bool(marked['dots'])}neighbours can't be consecutive",
            lambda x, y: abs(x - y) != 1,
        ),
        "ratio": (
            "dots",
            f"with no dot, a digit can't be {times} its neighbour",
            lambda x, y: all(x * r != y and y * r != x for r in ratios),
        ),
        "xv": ("xv", "with no X or V, neighbours can't add up to 5 or 10", lambda x, y: x + y not in (5, 10)),
    }
    borders = [[built.layout.digits.variables[cell] for cell in pair] for pair in built.grid.borders()]
    for key, (exempt, rule, test) in bans.items():
        if key in built.entries("negative") or (key == "non-consecutive" and built.board.fields.get(key)):
            source = built.source("neighbour", key if key == "non-consecutive" else f"negative {key}", (), rule)
            built.pairs(source, (pair for pair in borders if frozenset(pair) not in marked[exempt]), test)


def add_cells(built: Built) -> None:
    layout, digits = built.layout, built.layout.digits
    limited = [
        (name, KINDS[key].letter, digits.values[key == "even" :: 2])
        for key in ("odd", "even")
        for name in built.entries(key)
    ]
    for name, text, allowed in (*limited, *((n, "", d) for n, d in built.board.fields.get("allowed", {}).items())):
        (cell,), rule = built.cells([name]), f"{name} is marked {text or listing(allowed, 'or')}"
        built.clues.append(Only(built.source("marked", name, [cell], rule), cell, sum(1 << digit for digit in allowed)))
        built.badge(cell, text or ("," * (built.side > 9)).join(map(str, allowed)), text == "odd")
    for key, than, test in (("minimums", "less", int.__lt__), ("maximums", "more", int.__gt__)):
        for cell in (marked := built.cells(built.entries(key))):
            others = [digits.variables[other] for other in built.grid.neighbours(digits.cell(cell))]
            rule = f"{layout.name(cell)} is marked to be {than} than its neighbours"
            source = built.source("neighbour", layout.name(cell), [cell], rule)
            built.pairs(source, ((cell, other) for other in others if other not in marked), test)
            built.badge(cell, KINDS[key].letter)
    for entry in built.entries("quadruples"):
        cells, listed = built.cells(entry["cells"]), entry["digits"]
        rule = f"the circle amid {listing(entry['cells'])} needs {listing(listed)} in those cells"
        built.clues.append(Quadruple(built.source("quadruple", entry["cells"][0], cells, rule), cells, listed))
        built.marks.append(
            Point(
                built.grid.midpoint(*built.places([min(cells), max(cells)])),
                ("," * (built.side > 9)).join(map(str, listed)),
            )
        )
    twins = [pair for entry in built.entries("clones") for pair in zip(entry["cells"], entry["copy"], strict=True)]
    for index, names in enumerate(twins):
        pair = built.cells(names)
        built.pairs(built.source("twin", names[0], pair, f"{listing(names)} are clones"), [pair], int.__eq__)
        for cell in pair:
            built.badge(cell, f"={letters(index)}")


def add_indexers(built: Built) -> None:
    for what, houses in ((COLUMN, built.layout.of_kind(ROW)), (ROW, built.layout.of_kind(COLUMN)), (BOX, built.areas)):
        for cell in built.cells(built.entries(key := f"{what}-indexers")):
            house, name = next(house for house in houses if cell in house.cells), built.layout.name(cell)
            own = house.cells.index(cell) + 1
            source = built.source(
                "neighbour",
                name,
                [cell],
                f"{name} says which {'position' if what == BOX else what} has the {own} of {house}",
            )
            for place, other in enumerate(house.cells, 1):
                built.pairs(source, [(cell, other)], partial(_indexes, place, own))
            built.badge(cell, KINDS[key].letter)


def _indexes(place: int, own: int, digit: int, there: int) -> bool:
    return (digit == place) == (there == own)
