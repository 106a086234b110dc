"""What a player notes about trails: the compass, whose trail each cell is on, and the step out of it."""

from collections.abc import Sequence
from typing import Any

from deduce.board.grid import Grid
from deduce.board.layer import BoardLayer
from deduce.board.marks import Caption, Ink, Layout, Mark, Shade, Stride
from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, is_placement, value_of, variable_of
from deduce.engine.state import OPEN, State

POINTS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
POINT_NAMES = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
_MOVES = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))
# The digit that points nowhere; the step of a cell that has none; the trail of a cell that is on none.
NINE, NO_STEP, OFF = 9, 8, 0


def bearing(compass: int, digit: int) -> int:
    return (compass + digit - 1) % 8


def around(grid: Grid, cell: int) -> list[int | None]:
    """By bearing."""
    row, column = grid.locate(cell)
    return [grid.cell_at(row + down, column + right) for down, right in _MOVES]


class Compass(BoardLayer):
    """One variable: where the digit 1 points."""

    layout = Layout.RULED

    def __init__(self, variable: int) -> None:
        super().__init__(range(variable, variable + 1), (1 << len(POINTS)) - 1)

    def cells(self, variable: int) -> tuple[int, ...]:
        return ()

    def value_name(self, value: int) -> str:
        return POINTS[value]

    def place(self, variable: int) -> str:
        return "compass:1"

    def position(self, variable: int) -> tuple[int, int]:
        return 0, 0

    def supposing(self, fact: Fact) -> str:
        return f"1 {'pointed' if is_placement(fact) else 'did not point'} {POINT_NAMES[value_of(fact)]}"

    def old_stating(self, fact: Fact) -> str:
        verb = "~is" if is_placement(fact) else "~isn't"
        return f"1 {verb} {POINT_NAMES[value_of(fact)]}"

    def mark(self, state: State, variable: int, role: Ink, struck: Sequence[int]) -> Mark | None:
        if (compass := state.placed[variable]) != OPEN:
            return Caption(" ".join(f"{digit}={POINTS[bearing(compass, digit)]}" for digit in range(1, NINE)), role)
        left = bits(state.candidates[variable])
        return Caption(f"1 is {listing((POINTS[way] for way in left), 'or')}", role) if 0 < len(left) < 8 else None

    def answer(self, values: Sequence[int]) -> dict[str, Any]:
        return {"compass": POINTS[values[self.variables.start]]}


class _CellNotes(BoardLayer):
    layout = Layout.RULED
    prefix = ""

    def __init__(self, grid: Grid, first_variable: int, circles: Sequence[int]) -> None:
        super().__init__(range(first_variable, first_variable + len(grid.cells)), 0)
        self.is_scratch = True
        self._grid = grid
        self._circles = circles

    def cells(self, variable: int) -> tuple[int, ...]:
        return (variable - self.variables.start,)

    def _name(self, variable: int) -> str:
        return self._grid.name(variable - self.variables.start)

    def place(self, variable: int) -> str:
        return f"{self.prefix}:{self._name(variable)}"

    def position(self, variable: int) -> tuple[int, int]:
        return self._grid.midpoint(*self.cells(variable) * 2)

    def supposing(self, fact: Fact) -> str:
        return self.old_stating(fact).replace("~is", "were").replace("~", "")


class TrailOf(_CellNotes):
    """A value is `OFF`, or one more than the index of a circle."""

    prefix = "trail"

    def domain_of(self, variable: int) -> int:
        cell = variable - self.variables.start
        return 1 << OFF | 2 << self._circles.index(cell) if cell in self._circles else (2 << len(self._circles)) - 1

    def value_name(self, value: int) -> str:
        return "none" if value == OFF else self._grid.name(self._circles[value - 1])

    def old_stating(self, fact: Fact) -> str:
        name, trail, is_so = self._name(variable_of(fact)), value_of(fact), is_placement(fact)
        if trail == OFF:
            return f"{name} ~is on {'no' if is_so else 'a'} trail"
        if self.value_name(trail) == name:
            return f"{name} ~starts {'a' if is_so else 'no'} trail"
        return f"{name} ~is {'on' if is_so else 'off'} the trail from {self.value_name(trail)}"

    def mark(self, state: State, variable: int, role: Ink, struck: Sequence[int]) -> Mark | None:
        """Cells off every trail are too many to cross out, unless a step is about them."""
        cell, trail = variable - self.variables.start, state.placed[variable]
        if not state.candidates[variable] >> OFF & 1 and cell not in self._circles:
            return Shade(cell, "•", role, None if trail == OPEN else trail)
        return Shade(cell, "x", role) if trail == OFF and role is not Ink.PLAIN else None


class Steps(_CellNotes):
    prefix = "step"

    def domain_of(self, variable: int) -> int:
        cells = around(self._grid, variable - self.variables.start)
        return 1 << NO_STEP | sum(
            1 << way for way, to in enumerate(cells) if to is not None and to not in self._circles
        )

    def value_name(self, value: int) -> str:
        return "none" if value == NO_STEP else POINTS[value]

    def old_stating(self, fact: Fact) -> str:
        name, way, is_so = self._name(variable_of(fact)), value_of(fact), is_placement(fact)
        if way == NO_STEP:
            return f"{'no' if is_so else 'a'} trail ~goes on from {name}"
        return f"{'a' if is_so else 'no'} trail ~goes {POINT_NAMES[way]} from {name}"

    def mark(self, state: State, variable: int, role: Ink, struck: Sequence[int]) -> Mark | None:
        cell, way = variable - self.variables.start, state.placed[variable]
        target = around(self._grid, cell)[way] if way not in (OPEN, NO_STEP) else None
        return None if target is None else Stride((cell, target), role)
