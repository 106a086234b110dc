"""Turns a puzzle's lines, and the numbers outside its grid, into clues and marks."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations, groupby, pairwise

from deduce.board.grid import MOVES
from deduce.board.marks import Point, Stroke
from deduce.board.walls import SIDE_NAMES
from deduce.engine.english import listing
from deduce.mechanics.variants.building import Built
from deduce.mechanics.variants.clue import Source, span, spoken
from deduce.mechanics.variants.counts import Ceiling, Crusts, Sandwich, Skyscrapers, XSum
from deduce.mechanics.variants.kinds import KINDS, Shape
from deduce.mechanics.variants.lines import Alternating, Between, Renban, Thermometer
from deduce.mechanics.variants.totals import Equation, Side
from deduce.reasoning.distinct.houses import COLUMN, ROW, House

_SLANTS = {(1, 1): "↘", (1, -1): "↙", (-1, 1): "↗", (-1, -1): "↖"}
_RINGS: dict[str, tuple[int, ...]] = dict.fromkeys(("thermometers", "slow-thermometers"), (0,)) | dict.fromkeys(
    ("between-lines", "lockouts", "double-arrows"), (0, -1)
)


def _is_above(gap: int, low: int, high: int) -> bool:
    return high - low >= gap


class _Line:
    """Each method lays one kind of line."""

    def __init__(self, built: Built, key: str, names: Sequence[str], value: int | None) -> None:
        self._built, self._kind, self._value = built, KINDS[key], value
        self._walk = built.cells(names)
        self._cells = [*dict.fromkeys(self._walk)]
        self._label = f"at {names[0]}"
        self._name = f"the {self._kind.noun} from {names[0]} to {names[-1] if names[-1] != names[0] else names[-2]}"
        self._id = built.board.add_clue(names[0], built.places(self._cells))
        rings = built.places(self._walk[end] for end in _RINGS.get(key, ()))
        built.marks.append(Stroke(built.places(self._walk), self._kind.letter + str(value or ""), key, rings))

    def _source(self, kind: str, rule: str) -> Source:
        return Source(self._built.layout, self._id, kind, rule)

    def _all_differ(self) -> None:
        self._built.group(House(self._kind.noun, self._label, tuple(self._cells), f"along its {self._kind.noun}"))

    def _equal(self, one: Sequence[int], other: Sequence[int]) -> None:
        layout = self._built.layout
        first, second = (" + ".join(map(layout.name, cells)) for cells in (one, other))
        source = self._source("sum", f"on {self._name}, {first} equals {second}")
        self._built.equation(source, Side(layout, one), Side(layout, other))

    def thermometers(self, rise: int = 1) -> None:
        source = self._source("thermometer", f"{self._name} {'rises' if rise else 'never falls'}")
        self._built.pairs(source, pairwise(self._cells), lambda x, y: y - x >= rise)
        for (low, one), (high, other) in combinations(enumerate(self._cells), 2):
            if rise and high - low > 1:
                self._built.pairs(source._replace(kind="far"), [(one, other)], partial(_is_above, high - low))
        self._built.clues.append(Thermometer(source, self._cells, rise))
        if rise:
            self._all_differ()

    def slow_thermometers(self) -> None:
        self.thermometers(rise=0)

    def palindromes(self) -> None:
        source = self._source("twin", f"{self._name} reads the same both ways")
        self._built.pairs(source, zip(self._walk[: len(self._walk) // 2], self._walk[::-1], strict=False), int.__eq__)

    def renbans(self) -> None:
        source, size = self._source("renban", f"{self._name} is a run of {len(self._cells)} digits"), len(self._cells)
        self._built.pairs(source._replace(kind=""), combinations(self._cells, 2), lambda x, y: abs(x - y) < size)
        self._built.clues.append(Renban(source, self._cells))
        self._all_differ()

    def nabners(self) -> None:
        source = self._source("neighbour", f"no two digits on {self._name} are consecutive")
        self._built.pairs(source, combinations(self._cells, 2), lambda x, y: abs(x - y) > 1)
        self._all_differ()

    def whispers(self) -> None:
        side = self._built.side
        gap = self._value or (side + 1) // 2
        rule = f"neighbours on {self._name} differ by at least {gap}"
        self._built.pairs(self._source("neighbour", rule), pairwise(self._walk), lambda x, y: abs(x - y) >= gap)
        if side <= 2 * gap < 2 * side and self._walk[: len(self._cells)] == self._cells:
            low, high = span(1, side - gap), span(gap + 1, side)
            source = self._source(
                "whisper", f"{rule}, so it goes low ({spoken(low)}) and high ({spoken(high)}) by turns"
            )
            self._built.clues.append(Alternating(source, self._cells, {"low": low, "high": high}))

    def between_lines(self) -> None:
        self._built.clues.append(Between(self._source("ends", f"{self._name} lies between its ends"), self._cells))

    def lockouts(self) -> None:
        gap = self._built.side // 2
        source = self._source("ends", f"{self._name} has ends at least {gap} apart, and lies outside them")
        self._built.clues.append(Between(source, self._cells, gap))

    def double_arrows(self) -> None:
        self._equal(self._cells[1:-1], [self._cells[0], self._cells[-1]])

    def zippers(self) -> None:
        cells = self._cells
        for one, other in combinations([sorted({cells[i], cells[~i]}) for i in range((len(cells) + 1) // 2)], 2):
            self._equal(one, other)

    def region_sums(self) -> None:
        area = {cell: index for index, house in enumerate(self._built.areas) for cell in house.cells}
        stretches = [[*cells] for _, cells in groupby(self._cells, area.get)]
        if self._walk[0] == self._walk[-1] and len(stretches) > 1 and area[self._cells[0]] == area[self._cells[-1]]:
            stretches[0] += stretches.pop()
        for one, other in combinations(stretches, 2):
            self._equal(one, other)

    def entropic_lines(self) -> None:
        side = self._built.side
        low, high = span(1, (side + 1) // 3), span(side + 1 - (side + 1) // 3, side)
        self._cycle({"low": low, "middle": span(1, side) & ~low & ~high, "high": high})

    def modular_lines(self) -> None:
        sets = (range(first, self._built.side + 1, 3) for first in (1, 2, 3))
        self._cycle({"/".join(map(str, digits)): sum(1 << digit for digit in digits) for digits in sets})

    def _cycle(self, classes: dict[str, int]) -> None:
        named = listing(f"{name} ({spoken(mask)})" if name.isalpha() else name for name, mask in classes.items())
        source = self._source("cycle", f"{self._name} goes through {named} in turn, in some order")
        walk = self._walk + self._walk[1:2] * (self._walk[0] == self._walk[-1])
        near = [*pairwise(walk), *zip(walk, walk[2:], strict=False)]
        self._built.pairs(
            source._replace(kind="neighbour"), near, lambda x, y: not any(m >> x & m >> y & 1 for m in classes.values())
        )
        if self._walk[: len(self._cells)] == self._cells:
            self._built.clues.append(Alternating(source, self._cells, classes))


def add_lines(built: Built) -> None:
    layout = built.layout
    for key in (key for key, kind in KINDS.items() if kind.shape is Shape.LINE):
        for entry in built.entries(key):
            getattr(_Line(built, key, entry["cells"], entry.get("value")), key.replace("-", "_"))()
    for entry in built.entries("arrow-sums"):
        bulb, shaft = built.cells(entry["bulb"]), built.cells(entry["cells"])
        rule = f"the arrow along {listing(entry['cells'])} adds up to its bulb, {listing(entry['bulb'])}"
        source = built.source("arrow", entry["bulb"][0], [*bulb, *shaft], rule)
        built.equation(source, Side(layout, shaft), Side(layout, bulb, is_number=True))
        nearest = min(
            bulb,
            key=lambda cell: sum(
                abs(a - b) for a, b in zip(layout.digits.position(cell), layout.digits.position(shaft[0]), strict=True)
            ),
        )
        built.marks.append(Stroke(built.places([nearest, *shaft]), "a", "arrow-sums", built.places(bulb)))
        built.marks += [Stroke(built.places(bulb), "o", "pill")] * (len(bulb) > 1)


def add_outside(built: Built) -> None:
    grid, layout = built.grid, built.layout
    for entry in built.entries("little-killers"):
        cells, total = built.cells(entry["cells"]), entry["value"]
        rule = f"the diagonal from {entry['cells'][0]} to {entry['cells'][-1]} adds up to {total}"
        built.clues.append(
            Equation(built.source("sum", entry["cells"][0], cells, rule), Side(layout, cells), Side(layout, ()), total)
        )
        (row, column), (down, right) = grid.locate(built.places(cells)[0]), slant(built.side, entry["cells"])
        built.marks.append(Point((2 * row - down, 2 * column - right), f"{total}{_SLANTS[down, right]}"))
    for key in ("sandwiches", "x-sums", "skyscrapers"):
        for entry in built.entries(key):
            (side, line), value = entry["at"].split(), entry["value"]
            house = layout.of_kind(ROW if line[0] == "r" else COLUMN)[int(line[1:]) - 1]
            cells, seen = [*house.cells[:: 1 if side in ("left", "top") else -1]], f"from the {side}, {house}"
            if key == "sandwiches":
                rule = f"the sandwich at the {side} of {house} needs {value} between its 1 and its {built.side}"
                source = built.source("sandwich", entry["at"], cells, rule)
                built.clues += [Sandwich(source, cells, value), Crusts(source._replace(kind="crusts"), cells, value)]
            elif key == "x-sums":
                rule = f"{seen} needs {value} from as many digits as the first says"
                built.clues.append(XSum(built.source("x-sum", entry["at"], cells, rule), cells, value))
            else:
                source = built.source("skyscrapers", entry["at"], cells, f"{seen} shows {value} rising digits")
                room = f"{source.rule}, so the first is at most {built.side - value + 1}, the next one more, and so on"
                ceiling = source._replace(
                    kind="ceiling", rule=room if value > 1 else f"{seen} shows only its highest digit"
                )
                built.clues += [Skyscrapers(source, cells, value), Ceiling(ceiling, cells, value)]
            (row, column), (down, right) = grid.locate(built.places(cells)[0]), MOVES[SIDE_NAMES.index(side)]
            built.marks.append(Point((2 * row + down, 2 * column + right), f"{value}{KINDS[key].letter}"))


def slant(side: int, names: Sequence[str]) -> tuple[int, int]:
    """The way that a diagonal runs. One that is only a corner cell runs across the corner."""
    (row, column), *rest = ([*map(int, name[1:].split("c"))] for name in names)
    return (rest[0][0] - row, rest[0][1] - column) if rest else (1 if row == 1 else -1, -1 if column == 1 else 1)
