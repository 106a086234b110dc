"""Reads the numbers outside a puzzle's grid."""

from collections.abc import Sequence

from deduce.board.marks import Point
from deduce.board.walls import SIDE_NAMES
from deduce.engine.words import Phrase
from deduce.mechanics.variants.builder import Builder
from deduce.mechanics.variants.clue import Clue, Source
from deduce.mechanics.variants.equations import Equation, Side
from deduce.mechanics.variants.kinds import KINDS
from deduce.mechanics.variants.outside import Crusts, Sandwich, XSum
from deduce.mechanics.variants.skyscrapers import Ceiling, Skyscrapers
from deduce.reasoning.distinct.houses import COLUMN, ROW

_ARROWS = {(1, 1): "↘", (1, -1): "↙", (-1, 1): "↗", (-1, -1): "↖"}


def slant(names: Sequence[str]) -> tuple[int, int]:
    """The way that a diagonal runs. One that is only a corner cell runs across the corner."""
    row, column = map(int, names[0][1:].split("c"))
    if len(names) == 1:
        return 1 if row == 1 else -1, -1 if column == 1 else 1
    next_row, next_column = map(int, names[1][1:].split("c"))
    return next_row - row, next_column - column


def read_little_killers(builder: Builder) -> None:
    layout = builder.layout
    for entry in builder.entries("little-killers"):
        names, total = entry["cells"], entry["value"]
        cells = builder.cells(names)
        where = f"from {names[0]} to {names[-1]}" if len(names) > 1 else f"through {names[0]}"
        subject = builder.place(cells, f"the diagonal {where}")
        source = builder.source("sum", names[0], cells, subject, "adds up to", total)
        builder.clues.append(Equation(source, Side(layout, cells), Side(layout, ()), total))
        row, column = builder.grid.locate(builder.on_grid(cells)[0])
        down, right = slant(names)
        builder.marks.append(Point((2 * row - down, 2 * column - right), f"{total}{_ARROWS[down, right]}"))


def read_line_ends(builder: Builder) -> None:
    for key, read in (("sandwiches", _End.sandwich), ("x-sums", _End.x_sum), ("skyscrapers", _End.skyscrapers)):
        for entry in builder.entries(key):
            end = _End(builder, entry["at"], entry["value"])
            builder.clues += read(end)
            builder.marks.append(Point(end.position(), f"{entry['value']}{KINDS[key].letter}"))


class _End:
    """A number at one end of a row or column, such as "left r4"."""

    def __init__(self, builder: Builder, at: str, value: int) -> None:
        self._builder = builder
        self._value = value
        self._side, line = at.split()
        self._house = builder.layout.of_kind(ROW if line[0] == "r" else COLUMN)[int(line[1:]) - 1]
        self._cells = self._house.cells if self._side in ("left", "top") else self._house.cells[::-1]
        self._id = builder.board.add_clue(at, builder.on_grid(self._cells))

    def position(self) -> tuple[int, int]:
        return self._builder.grid.side_point(self._builder.on_grid(self._cells)[0], SIDE_NAMES.index(self._side))

    def _from_here(self, kind: str, demand: str) -> Source:
        subject = self._builder.place(self._cells, str(self._house))
        return Source(self._builder.layout, self._id, kind, subject, Phrase(f"from the {self._side},", subject, demand))

    def sandwich(self) -> list[Clue]:
        subject = self._builder.place(self._cells, f"the sandwich at the {self._side} of {self._house}")
        statement = Phrase(subject, f"needs {self._value} between its 1 and its {self._builder.side}")
        source = Source(self._builder.layout, self._id, "sandwich", subject, statement)
        return [
            Sandwich(source, self._house, self._cells, self._value),
            Crusts(source._replace(kind="crusts"), self._house, self._cells, self._value),
        ]

    def x_sum(self) -> list[Clue]:
        source = self._from_here("x-sum", f"needs {self._value} from as many digits as the first says")
        return [XSum(source, self._house, self._cells, self._value)]

    def skyscrapers(self) -> list[Clue]:
        shows = f"shows {self._value} rising digits"
        room = f"{shows}, so the first is at most {self._builder.side - self._value + 1}, the next one more, and so on"
        if self._value == 1:
            shows = room = "shows only its highest digit"
        return [
            Skyscrapers(self._from_here("skyscrapers", shows), self._house, self._cells, self._value),
            Ceiling(self._from_here("ceiling", room), self._house, self._cells, self._value),
        ]
