"""What every tool has: where it is used, how, and what a use of it does to a puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import product
from typing import NamedTuple

from deduce.board.grid import Grid
from deduce.board.printed import INWARDS
from deduce.rulebook.palette.sketch import Sketch

# A row and a column, in half cells.
Point = tuple[int, int]


class Gesture(StrEnum):
    TYPE = auto()  # select a place, then type
    TAP = auto()  # each place that is touched takes the clue, or loses it
    AREA = auto()  # drag over cells that join side to side
    LINE = auto()  # drag through cells in order, perhaps diagonally
    SWITCH = auto()  # on or off, for the whole puzzle
    VALUE = auto()  # a number, for the whole puzzle


class Where(StrEnum):
    NOWHERE = auto()
    CELLS = auto()
    BORDERS = auto()
    CORNERS = auto()
    INNER_CORNERS = auto()
    INSIDE = auto()
    OUTSIDE = auto()

    def points(self, grid: Grid) -> list[Point]:
        foot, right = 2 * grid.rows, 2 * grid.columns
        inside = [*product(range(foot - 1), range(right - 1))]
        return {
            Where.NOWHERE: [],
            Where.CELLS: [*product(range(0, foot, 2), range(0, right, 2))],
            Where.BORDERS: [(row, column) for row, column in inside if (row + column) % 2],
            Where.CORNERS: [*product(range(-1, foot, 2), range(-1, right, 2))],
            Where.INNER_CORNERS: [(row, column) for row, column in inside if row % 2 and column % 2],
            Where.INSIDE: inside,
            Where.OUTSIDE: [*product((-2, foot), range(0, right, 2)), *product(range(0, foot, 2), (-2, right))],
        }[self]


class End(NamedTuple):
    """An end of a row or column. `line` counts from 0."""

    side: str
    line: int

    @classmethod
    def at(cls, point: Point, grid: Grid) -> "End":
        top, bottom, left, right = INWARDS
        row, column = (half // 2 for half in point)
        if 0 <= row < grid.rows:
            return cls(left if column < 0 else right, row)
        return cls(top if row < 0 else bottom, column)

    def __str__(self) -> str:
        return f"{self.side} {'r' if self.side in ('left', 'right') else 'c'}{self.line + 1}"


class Use(NamedTuple):
    """The points that were touched, in order, and what was typed."""

    points: Sequence[Point] = ()
    text: str = ""

    def cells(self, grid: Grid) -> list[int]:
        return [grid.touching(point)[0] for point in self.points]


@dataclass(frozen=True, kw_only=True)
class Tool(ABC):
    label: str
    # The puzzle's key that it writes.
    key: str
    gesture: Gesture
    where: Where = Where.CELLS
    # Whether a number can be typed at what it has placed.
    takes_number: bool = False
    # What it means or how it is used, where its label and gesture don't say.
    note: str = ""
    # Whether it is one of many that are seldom wanted.
    is_extra: bool = False

    @abstractmethod
    def place(self, sketch: Sketch, use: Use) -> Sketch: ...

    @abstractmethod
    def erase(self, sketch: Sketch, point: Point) -> Sketch: ...

    def state(self, sketch: Sketch) -> str:
        """What a switch or a value shows."""
        return ""
