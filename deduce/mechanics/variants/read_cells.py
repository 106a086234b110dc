"""Reads a puzzle's dots, its marked cells, and its rules for the whole grid."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from deduce.board.marks import Point
from deduce.board.tokens import BLACK, WHITE, glyph
from deduce.engine.english import letters, listing
from deduce.mechanics.variants.builder import Builder
from deduce.mechanics.variants.clue import Source
from deduce.mechanics.variants.kinds import KINDS
from deduce.mechanics.variants.pairs import MarkedCell, PairTest
from deduce.mechanics.variants.quadruples import Quadruple
from deduce.reasoning.digitsets import mask_of
from deduce.reasoning.distinct.houses import BOX, COLUMN, ROW, House

# Each move is listed from one of its two ends.
_MOVES = {
    "anti-knight": ("a knight's move", [(1, 2), (2, 1), (2, -1), (1, -2)]),
    "anti-king": ("a king's move", [(1, 1), (1, -1)]),
}


def read_groups(builder: Builder) -> None:
    """Cells that differ though they share no row, column or box."""
    grid, fields = builder.grid, builder.board.fields
    for key, (move, steps) in _MOVES.items():
        if not fields.get(key):
            continue
        for cell, (down, right) in product(grid.cells, steps):
            row, column = grid.locate(cell)
            if (other := grid.cell_at(row + down, column + right)) is not None:
                names = grid.name(cell), grid.name(other)
                rule = f"{key} at {listing(names)}"
                builder.add_group(House(f"pair {move} apart", "", tuple(builder.cells(names)), f"by {move}", rule))
    if fields.get("disjoint-groups"):
        for number, cells in enumerate(zip(*(area.cells for area in builder.areas), strict=True), 1):
            builder.add_group(House("position set", str(number), cells), may_be_house=True)
    for number, entry in enumerate(builder.entries("extra-regions"), 1):
        region = House("shaded region", str(number), tuple(builder.cells(entry["cells"])))
        builder.add_group(region, may_be_house=True)
        for cell in region.cells:
            builder.add_badge(cell, f"#{number}")


class _Dot(NamedTuple):
    noun: str
    mark: str
    needs: str
    test: PairTest


def _dot(key: str, value: int | None) -> _Dot:
    if key == "xv":
        letter = "X" if value == 10 else "V"
        return _Dot(letter, letter, f"a sum of {value}", lambda x, y: x + y == value)
    kind = KINDS[key]
    size = value or kind.least or 0
    number = "" if size == kind.least else str(size)
    if key == "white-dots":
        needs = "consecutive digits" if size == 1 else f"digits {size} apart"
        return _Dot(kind.noun, glyph(WHITE) + number, needs, lambda x, y: abs(x - y) == size)
    needs = "a digit and its double" if size == 2 else f"a digit and {size} times it"
    return _Dot(kind.noun, glyph(BLACK) + number, needs, lambda x, y: x * size == y or y * size == x)


def read_dots(builder: Builder) -> None:
    for key in ("white-dots", "black-dots", "xv"):
        for entry in builder.entries(key):
            cells, dot = builder.cells(entry["cells"]), _dot(key, entry.get("value"))
            subject = builder.place(cells, f"the {dot.noun} between {listing(entry['cells'])}")
            source = builder.source("dot", "|".join(entry["cells"]), cells, subject, "needs", dot.needs)
            builder.add_pairs(source, [cells], dot.test)
            builder.marks.append(Point(builder.grid.midpoint(*builder.on_grid(cells)), dot.mark))


def read_missing_dots(builder: Builder) -> None:
    """Rules for the neighbours that have no dot, X or V between them."""
    dotted = _marked_pairs(builder, "white-dots", "black-dots")
    if builder.board.fields.get("non-consecutive"):
        statement = f"{'undotted neighbours' if dotted else 'neighbours'} can't be consecutive"
        _ban(builder, "non-consecutive", dotted, statement, lambda x, y: abs(x - y) != 1)
    if "ratio" in builder.entries("negative"):
        ratios = sorted({entry.get("value", 2) for entry in builder.entries("black-dots")} or {2})
        times = listing(("twice" if ratio == 2 else f"{ratio} times" for ratio in ratios), "or")
        statement = f"with no dot, a digit can't be {times} its neighbour"
        _ban(builder, "negative ratio", dotted, statement, partial(_in_none_of, ratios))
    if "xv" in builder.entries("negative"):
        statement = "with no X or V, neighbours can't add up to 5 or 10"
        _ban(builder, "negative xv", _marked_pairs(builder, "xv"), statement, lambda x, y: x + y not in (5, 10))


def _in_none_of(ratios: Sequence[int], one: int, other: int) -> bool:
    return all(one * ratio != other and other * ratio != one for ratio in ratios)


def _marked_pairs(builder: Builder, *keys: str) -> set[frozenset[int]]:
    return {frozenset(builder.cells(entry["cells"])) for key in keys for entry in builder.entries(key)}


def _ban(builder: Builder, name: str, exempt: Collection[frozenset[int]], statement: str, test: PairTest) -> None:
    """It is one clue, with a rule instance at each border."""
    clue = builder.board.add_clue(name, ())
    for border in builder.grid.borders():
        cells = [builder.layout.digits.variables[cell] for cell in border]
        if frozenset(cells) not in exempt:
            subject = builder.place(cells)
            rule = builder.board.model.rules.add(f"{name} at {subject.name}")
            builder.add_pairs(Source(builder.layout, clue, "neighbour", subject, statement, (rule,)), [cells], test)


def read_marked_cells(builder: Builder) -> None:
    digits = builder.layout.digits.values
    for key, allowed in (("odd", digits[::2]), ("even", digits[1::2])):
        for name in builder.entries(key):
            cell = _mark(builder, name, allowed, key)
            builder.add_badge(cell, KINDS[key].letter, is_round=key == "odd")
    for name, listed in builder.board.fields.get("allowed", {}).items():
        cell = _mark(builder, name, listed, listing(listed, "or"))
        builder.add_badge(cell, builder.small_print(listed))


def _mark(builder: Builder, name: str, allowed: Sequence[int], mark: str) -> int:
    [cell] = builder.cells([name])
    source = builder.source("marked", name, [cell], builder.place([cell]), "is marked", mark)
    builder.clues.append(MarkedCell(source, cell, mask_of(allowed), mark))
    return cell


def read_extremes(builder: Builder) -> None:
    digits = builder.layout.digits
    for key, than, test in (("minimums", "less", int.__lt__), ("maximums", "more", int.__gt__)):
        marked = builder.cells(builder.entries(key))
        for cell in marked:
            subject, demand = builder.place([cell]), f"is marked to be {than} than its neighbours"
            source = builder.source("neighbour", subject.name, [cell], subject, demand)
            neighbours = [digits.variables[other] for other in builder.grid.neighbours(digits.cell(cell))]
            builder.add_pairs(source, ((cell, other) for other in neighbours if other not in marked), test)
            builder.add_badge(cell, KINDS[key].letter)


def read_quadruples(builder: Builder) -> None:
    for entry in builder.entries("quadruples"):
        cells, listed = builder.cells(entry["cells"]), entry["digits"]
        corners = min(cells), max(cells)
        subject = builder.place(cells, f"the circle between {builder.layout.names(corners)}")
        demand = f"needs {listing(listed)} in the cells round it"
        source = builder.source("quadruple", entry["cells"][0], cells, subject, demand)
        builder.clues.append(Quadruple(source, cells, listed))
        builder.marks.append(Point(builder.grid.midpoint(*builder.on_grid(corners)), builder.small_print(listed)))


def read_clones(builder: Builder) -> None:
    twins = [pair for entry in builder.entries("clones") for pair in zip(entry["cells"], entry["copy"], strict=True)]
    for index, names in enumerate(twins):
        pair = builder.cells(names)
        builder.add_pairs(builder.source("twin", names[0], pair, builder.place(pair), "are clones"), [pair], int.__eq__)
        for cell in pair:
            builder.add_badge(cell, f"={letters(index)}")


def read_indexers(builder: Builder) -> None:
    layout = builder.layout
    for what, houses in ((COLUMN, layout.of_kind(ROW)), (ROW, layout.of_kind(COLUMN)), (BOX, builder.areas)):
        key = f"{what}-indexers"
        for cell in builder.cells(builder.entries(key)):
            house = next(house for house in houses if cell in house.cells)
            own, subject = house.cells.index(cell) + 1, builder.place([cell])
            demand = f"says which {'position' if what == BOX else what} has the {own} of"
            source = builder.source("neighbour", subject.name, [cell], subject, demand, layout.place(house))
            for position, other in enumerate(house.cells, 1):
                builder.add_pairs(source, [(cell, other)], partial(_indexes, position, own))
            builder.add_badge(cell, KINDS[key].letter)


def _indexes(position: int, own: int, digit: int, there: int) -> bool:
    return (digit == position) == (there == own)
