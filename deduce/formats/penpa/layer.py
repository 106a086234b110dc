"""The question layer of a Penpa+ link. A thing is taken out as it is read, so what is left is known to be unread."""

from collections.abc import Callable, Iterator, Mapping
from itertools import accumulate
from typing import Any, NamedTuple

from deduce.board.grid import Grid, point_name
from deduce.engine.puzzle import PuzzleError, quoted
from deduce.formats.penpa import styles
from deduce.formats.penpa.points import Points, Position
from deduce.rulebook.cells import BLANK

_NAMES = {
    "surface": "shading",
    "number": "numbers or text",
    "numberS": "small numbers",
    "symbol": "symbols",
    "line": "lines",
    "freeline": "lines",
    "wall": "lines",
    "lineE": "edge lines",
    "freelineE": "edge lines",
    "deletelineE": "erased borders",
    "cage": "cage outlines",
    "killercages": "cages",
    "thermo": "thermometers",
    "nobulbthermo": "thick lines",
    "arrows": "arrows",
    "direction": "arrows",
    "squareframe": "frames",
    "polygon": "polygons",
}
# The editor's undo history.
_HISTORY_PREFIX = "command"


class Number(NamedTuple):
    # Text, or in the mode for candidates a flag for each digit.
    content: Any
    style: int
    mode: str = styles.NORMAL

    @property
    def text(self) -> str:
        return str(self.content).strip()

    @property
    def is_circled(self) -> bool:
        return self.style in styles.CIRCLED_STYLES


class Symbol(NamedTuple):
    # A colour or a direction; for some shapes a list of flags.
    variant: Any
    shape: str


class SmallNumber(NamedTuple):
    key: str
    at: Position
    # None at a side of its cell.
    corner: int | None
    text: str


class Segment(NamedTuple):
    """A line between two points."""

    key: str
    start: Position
    end: Position
    style: int


class Layer:
    def __init__(self, points: Points, steps: list[int], things: dict[str, Any]) -> None:
        places = {*map(points.position, accumulate(steps))}
        rows = [y // 2 for y, _ in places]
        columns = [x // 2 for _, x in places]
        self._points = points._replace(top=min(rows), left=min(columns))
        self.grid = Grid(max(rows) - min(rows) + 1, max(columns) - min(columns) + 1)
        if len(places) != self.grid.rows * self.grid.columns:
            raise PuzzleError("this Penpa+ board has holes, or is not a rectangle")
        self._things = {key: value for key, value in things.items() if value and not key.startswith(_HISTORY_PREFIX)}
        # What was erased, or never showed.
        self.numbers(lambda _, number: not number.text and not number.is_circled)
        self.symbols(lambda _, symbol: not symbol.variant)
        for point, (text, *_) in [*self._things.get("numberS", {}).items()]:
            if not str(text).strip():
                self.remove("numberS", point)

    def is_cell(self, at: Position) -> bool:
        y, x = at
        return y % 2 == x % 2 == 0 and self.is_inside(at)

    def is_inside(self, at: Position) -> bool:
        """Within the frame, and not on it."""
        y, x = at
        return 0 <= y <= 2 * self.grid.rows - 2 and 0 <= x <= 2 * self.grid.columns - 2

    def in_reading_order(self, tokens: Mapping[Position, str]) -> list[str]:
        """A token or a blank for each cell."""
        return [tokens.get(self.grid.centre(cell), BLANK) for cell in self.grid.cells]

    def remove(self, kind: str, key: str) -> None:
        del self._things[kind][key]

    def numbers(self, is_wanted: Callable[[Position, Number], bool]) -> dict[Position, Number]:
        return self._take("number", lambda thing: Number(thing[0], int(thing[1]), *map(str, thing[2:3])), is_wanted)

    def symbols(self, is_wanted: Callable[[Position, Symbol], bool]) -> dict[Position, Symbol]:
        return self._take("symbol", lambda thing: Symbol(*thing[:2]), is_wanted)

    def _take(self, kind: str, parse: Callable[[Any], Any], is_wanted: Callable[..., bool]) -> dict[Position, Any]:
        """Of two things in one place, the second stays."""
        taken = {}
        for point, written in [*self._things.get(kind, {}).items()]:
            at, thing = self._points.position(point), parse(written)
            if at not in taken and not self._points.is_inner(point) and is_wanted(at, thing):
                taken[at] = thing
                self.remove(kind, point)
        return taken

    def corner_number(self, cells: list[str]) -> str:
        """Takes the first small number in these cells; or gives no text."""
        for point, (text, *_) in sorted(self._things.get("numberS", {}).items(), key=lambda item: int(item[0])):
            if point_name(self._points.position(point)) in cells and str(text).strip().isdigit():
                self.remove("numberS", point)
                return str(text).strip()
        return ""

    def small_numbers(self) -> list[SmallNumber]:
        """Those in cells. They stay until they are removed."""
        found = (
            SmallNumber(key, self._points.position(key), self._points.corner(key), str(text).strip())
            for key, (text, *_) in self._things.get("numberS", {}).items()
        )
        return [small for small in found if self.is_cell(small.at)]

    def shading(self) -> list[tuple[str, Position, Any]]:
        """The key, the place and the colour of each shaded cell. They stay until they are removed."""
        found = ((key, self._points.position(key), colour) for key, colour in self._things.get("surface", {}).items())
        return [(key, at, colour) for key, at, colour in found if self.is_cell(at)]

    def walks(self, kind: str, shortest: int) -> list[list[str]]:
        """Takes the lists of cells that lie on the board."""
        taken, left = [], []
        for walk in self._things.get(kind, ()):
            places = [*map(self._points.position, walk)]
            if len(places) >= shortest and all(map(self.is_cell, places)):
                taken.append([*map(point_name, places)])
            else:
                left.append(walk)
        self._things[kind] = left
        return taken

    def segments(self, kind: str) -> list[Segment]:
        """They stay until they are removed. A key with one point is a cross, and no segment."""
        found = []
        for key, style in self._things.get(kind, {}).items():
            if "," in key:
                start, end = sorted(map(self._points.position, key.split(",")[:2]))
                found.append(Segment(key, start, end, style))
        return found

    def left_over(self) -> Iterator[str]:
        for kind, things in self._things.items():
            # An erased cage or thermometer leaves an empty list behind.
            is_empty = not any(things) if isinstance(things, list) else not things
            if not is_empty:
                yield _NAMES.get(kind, quoted(kind))
