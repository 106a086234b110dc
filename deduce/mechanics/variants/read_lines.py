"""Reads a puzzle's lines and arrows."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations, groupby, pairwise

from deduce.board.marks import Stroke
from deduce.engine.english import listing
from deduce.engine.rules import rule_of_clue
from deduce.engine.words import Phrase, Words
from deduce.mechanics.variants.builder import Builder
from deduce.mechanics.variants.clue import Source
from deduce.mechanics.variants.equations import Side
from deduce.mechanics.variants.kinds import KINDS, Shape
from deduce.mechanics.variants.lines import Alternating, Between, Renban, Thermometer, full_lockouts
from deduce.reasoning.digitsets import digit_range, mask_of, one_of
from deduce.reasoning.distinct.houses import House

# The cells of a line that are drawn with a ring.
_RINGS = {
    "thermometers": [0],
    "slow-thermometers": [0],
    "between-lines": [0, -1],
    "lockouts": [0, -1],
    "double-arrows": [0, -1],
}


def read_lines(builder: Builder) -> None:
    for key, kind in KINDS.items():
        if kind.shape is Shape.LINE:
            for entry in builder.entries(key):
                _READERS[key](_Line(builder, key, entry["cells"], entry.get("value")))


def _is_above(gap: int, low: int, high: int) -> bool:
    return high - low >= gap


class _Line:
    """One line of a puzzle. Each public method reads it as one kind."""

    def __init__(self, builder: Builder, key: str, names: Sequence[str], value: int | None) -> None:
        self._builder = builder
        self._noun = KINDS[key].noun
        self._value = value
        # The path may close, or cross itself. `_cells` has each of its cells once.
        self._path = builder.cells(names)
        self._cells = list(dict.fromkeys(self._path))
        self._is_closed = names[-1] == names[0]
        self._crosses_itself = self._path[: len(self._cells)] != self._cells
        last = names[-2] if self._is_closed else names[-1]
        self._subject = builder.place(self._cells, f"the {self._noun} from {names[0]} to {last}")
        self._id = builder.board.add_clue(names[0], builder.on_grid(self._cells))
        rings = builder.on_grid(self._path[end] for end in _RINGS.get(key, ()))
        builder.marks.append(Stroke(builder.on_grid(self._path), KINDS[key].letter + str(value or ""), key, rings))

    def _source(self, kind: str, *statement: Words) -> Source:
        return Source(self._builder.layout, self._id, kind, self._subject, Phrase(*statement))

    def _all_differ(self) -> None:
        builder, noun = self._builder, self._noun
        label = f"at {builder.layout.name(self._cells[0])}"
        # Two lines can start in one cell, but their ids differ.
        group = House(noun, label, tuple(self._cells), f"along its {noun}", f"{noun} at {self._id}")
        builder.add_group(group)
        builder.board.model.rules.add(rule_of_clue(self._id), includes=[group.rule])

    def _equal(self, one: Sequence[int], other: Sequence[int]) -> None:
        builder, layout = self._builder, self._builder.layout
        first, second = (builder.place(cells, " + ".join(map(layout.name, cells))) for cells in (one, other))
        source = self._source("sum", "on", self._subject, ",", first, "equals", second)
        builder.add_equation(source, Side(layout, one), Side(layout, other))

    def thermometer(self, rise: int = 1) -> None:
        builder = self._builder
        source = self._source("thermometer", self._subject, "rises" if rise else "never falls")
        builder.add_pairs(source, pairwise(self._cells), partial(_is_above, rise))
        for (low, one), (high, other) in combinations(enumerate(self._cells), 2):
            if rise and high - low > 1:
                builder.add_pairs(source._replace(kind="far"), [(one, other)], partial(_is_above, high - low))
        builder.clues.append(Thermometer(source, self._cells, rise))
        if rise:
            self._all_differ()

    def palindrome(self) -> None:
        source = self._source("twin", self._subject, "reads the same both ways")
        first_half = self._path[: len(self._path) // 2]
        self._builder.add_pairs(source, zip(first_half, reversed(self._path), strict=False), int.__eq__)

    def renban(self) -> None:
        size = len(self._cells)
        source = self._source("renban", self._subject, f"is a run of {size} digits")
        self._builder.add_pairs(source._replace(kind=""), combinations(self._cells, 2), lambda x, y: abs(x - y) < size)
        self._builder.clues.append(Renban(source, self._cells))
        self._all_differ()

    def nabner(self) -> None:
        source = self._source("neighbour", "no two digits on", self._subject, "are consecutive")
        self._builder.add_pairs(source, combinations(self._cells, 2), lambda x, y: abs(x - y) > 1)
        self._all_differ()

    def whisper(self) -> None:
        side = self._builder.side
        gap = self._value or (side + 1) // 2
        source = self._source("neighbour", "neighbours on", self._subject, f"differ by at least {gap}")
        self._builder.add_pairs(source, pairwise(self._path), lambda x, y: abs(x - y) >= gap)
        # With so wide a gap, no digit can be both the lower of one pair and the higher of the next.
        if side <= 2 * gap < 2 * side and not self._crosses_itself:
            low, high = digit_range(1, side - gap), digit_range(gap + 1, side)
            by_turns = f", so it goes low ({one_of(low)}) and high ({one_of(high)}) by turns"
            polarity = self._source("whisper", source.statement, by_turns)
            self._builder.clues.append(Alternating(polarity, self._cells, {"low": low, "high": high}))

    def between_line(self) -> None:
        source = self._source("ends", self._subject, "lies between its ends")
        self._builder.clues.append(Between(source, self._cells))

    def lockout(self) -> None:
        gap = self._builder.side // 2
        source = self._source("ends", self._subject, f"has ends at least {gap} apart, and lies outside them")
        self._builder.clues.append(Between(source, self._cells, gap))
        self._builder.clues += full_lockouts(source._replace(kind="full-lockout"), self._cells, gap)

    def double_arrow(self) -> None:
        self._equal(self._cells[1:-1], [self._cells[0], self._cells[-1]])

    def zipper(self) -> None:
        cells = self._cells
        teeth = [sorted({cells[index], cells[-1 - index]}) for index in range((len(cells) + 1) // 2)]
        for one, other in combinations(teeth, 2):
            self._equal(one, other)

    def region_sum(self) -> None:
        area = {cell: index for index, house in enumerate(self._builder.areas) for cell in house.cells}
        stretches = [list(cells) for _, cells in groupby(self._cells, area.get)]
        if self._is_closed and len(stretches) > 1 and area[self._cells[0]] == area[self._cells[-1]]:
            stretches[0] += stretches.pop()
        for one, other in combinations(stretches, 2):
            self._equal(one, other)

    def entropic_line(self) -> None:
        side = self._builder.side
        third = (side + 1) // 3
        low, high = digit_range(1, third), digit_range(side + 1 - third, side)
        self._cycle({"low": low, "middle": digit_range(1, side) & ~low & ~high, "high": high})

    def modular_line(self) -> None:
        sets = (range(first, self._builder.side + 1, 3) for first in (1, 2, 3))
        self._cycle({"/".join(map(str, digits)): mask_of(digits) for digits in sets})

    def _cycle(self, classes: dict[str, int]) -> None:
        def are_unlike(one: int, other: int) -> bool:
            return not any(mask >> one & mask >> other & 1 for mask in classes.values())

        named = listing(f"{name} ({one_of(mask)})" if name.isalpha() else name for name, mask in classes.items())
        source = self._source("cycle", self._subject, f"repeats {named} in some order")
        path = self._path + self._path[1:2] if self._is_closed else self._path
        near = [*pairwise(path), *zip(path, path[2:], strict=False)]
        self._builder.add_pairs(source._replace(kind="neighbour"), near, are_unlike)
        if not self._crosses_itself:
            self._builder.clues.append(Alternating(source, self._cells, classes))


_READERS: dict[str, Callable[[_Line], None]] = {
    "thermometers": _Line.thermometer,
    "slow-thermometers": partial(_Line.thermometer, rise=0),
    "palindromes": _Line.palindrome,
    "renbans": _Line.renban,
    "nabners": _Line.nabner,
    "whispers": _Line.whisper,
    "between-lines": _Line.between_line,
    "lockouts": _Line.lockout,
    "double-arrows": _Line.double_arrow,
    "zippers": _Line.zipper,
    "region-sums": _Line.region_sum,
    "entropic-lines": _Line.entropic_line,
    "modular-lines": _Line.modular_line,
}


def read_arrows(builder: Builder) -> None:
    layout = builder.layout
    for entry in builder.entries("arrow-sums"):
        bulb, shaft = builder.cells(entry["bulb"]), builder.cells(entry["cells"])
        start = min(bulb, key=partial(_distance, builder, shaft[0]))
        cells = [*bulb, *shaft]
        subject = builder.place(cells, f"the arrow from {layout.name(start)} to {layout.name(shaft[-1])}")
        total = Phrase("the number in", builder.place(bulb)) if len(bulb) > 1 else "its bulb"
        source = builder.source("arrow", entry["bulb"][0], cells, subject, "adds up to", total)
        builder.add_equation(source, Side(layout, shaft), Side(layout, bulb, is_number=True))
        builder.marks.append(Stroke(builder.on_grid([start, *shaft]), "a", "arrow-sums", builder.on_grid(bulb)))
        if len(bulb) > 1:
            builder.marks.append(Stroke(builder.on_grid(bulb), "o", "pill"))


def _distance(builder: Builder, cell: int, other: int) -> int:
    (row, column), (other_row, other_column) = map(builder.grid.locate, builder.on_grid([cell, other]))
    return abs(row - other_row) + abs(column - other_column)
