"""All that a puzzle prints for rules that are written in the rule language."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from functools import cached_property
from typing import NamedTuple

from deduce.board.grid import DOWN, LEFT, RIGHT, UP, Grid, Position, point_name
from deduce.board.tokens import ANY_COUNT
from deduce.engine.values import plain_value

# The way in which a clue on each side looks into the grid.
INWARDS = {"top": DOWN, "bottom": UP, "left": RIGHT, "right": LEFT}


class Number(NamedTuple):
    # None for `?`.
    value: int | None
    arrow: int | None = None

    def __str__(self) -> str:
        return ANY_COUNT if self.value is None else str(self.value)


Numbers = tuple[Number, ...]


class Outside(NamedTuple):
    """A clue beside the grid. `line` is its row or column, from 0."""

    side: str
    line: int
    numbers: Numbers

    @property
    def direction(self) -> int:
        return INWARDS[self.side]

    @property
    def is_of_row(self) -> bool:
        return self.side in ("left", "right")

    @property
    def clue(self) -> str:
        return f"{self.side} {'r' if self.is_of_row else 'c'}{self.line + 1}"

    def cells(self, grid: Grid) -> tuple[int, ...]:
        """From the clue inwards."""
        line = grid.row(self.line) if self.is_of_row else grid.column(self.line)
        return line if self.side in ("top", "left") else line[::-1]


class Corner(NamedTuple):
    """A clue where cells meet."""

    position: Position
    numbers: Numbers

    @property
    def clue(self) -> str:
        return point_name(self.position)

    def cells(self, grid: Grid) -> tuple[int, ...]:
        row, column = (half // 2 for half in self.position)
        found = (grid.cell_at(row + down, column + right) for down in (0, 1) for right in (0, 1))
        return tuple(cell for cell in found if cell is not None)


class Path(NamedTuple):
    """`number` counts the paths of one name, from 1."""

    name: str
    number: int
    cells: tuple[int, ...]

    @property
    def clue(self) -> str:
        return f"{self.name} path {self.number}"


class Region(NamedTuple):
    # "region" or "box".
    kind: str
    label: str
    cells: tuple[int, ...]

    def __str__(self) -> str:
        return f"{self.kind} {self.label}"


@plain_value
class Printed:
    grid: Grid
    # By cell, from `grid` and then `marks`. Given digits are not among them.
    numbers: Mapping[int, Numbers] = field(default_factory=dict)
    # Their names, with those that give a state.
    symbols: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    # The text of each cell's clue, without its givens, as `grid` and as `marks` spell it.
    grid_clues: Mapping[int, str] = field(default_factory=dict)
    mark_clues: Mapping[int, str] = field(default_factory=dict)
    holes: frozenset[int] = frozenset()
    given_digits: Mapping[int, int] = field(default_factory=dict)
    given_states: Mapping[int, str] = field(default_factory=dict)
    regions: Sequence[Region] = ()
    outside: Sequence[Outside] = ()
    corners: Sequence[Corner] = ()
    paths: Sequence[Path] = ()
    values: Mapping[str, int | None] = field(default_factory=dict)
    # Nought where the rules give no digits of their own.
    largest_digit: int = 0
    has_blanks: bool = False

    @cached_property
    def region_of(self) -> dict[int, Region]:
        return {cell: region for region in self.regions for cell in region.cells}

    def has_clue(self, cell: int) -> bool:
        return cell in self.grid_clues or cell in self.mark_clues

    def measure(self, word: str) -> int:
        """`width`, `height` or `largest_region`."""
        if word == "largest_region":
            return max(len(region.cells) for region in self.regions)
        return self.grid.columns if word == "width" else self.grid.rows

    @cached_property
    def has_untold(self) -> bool:
        """Whether there is a `?` anywhere."""
        lists = [*self.numbers.values(), *(clue.numbers for clue in self.outside)]
        lists += [corner.numbers for corner in self.corners]
        return None in self.values.values() or any(number.value is None for each in lists for number in each)
