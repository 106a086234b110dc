"""What can be drawn on a board. Renderers know these, and no genre."""

from dataclasses import dataclass
from enum import Enum, auto

from deduce.board.grid import Grid


class Role(Enum):
    PRINTED = auto()
    PLAIN = auto()
    CITED = auto()
    CONCLUDED = auto()
    SUPPOSED = auto()


@dataclass(frozen=True)
class Label:
    """A number in a cell."""

    cell: int
    text: str
    role: Role


@dataclass(frozen=True)
class Pencil:
    """A cell's candidates, and those just struck from it."""

    cell: int
    kept: tuple[int, ...]
    struck: tuple[int, ...]
    role: Role


@dataclass(frozen=True)
class Link:
    """A line between two neighbouring cells, lower first; or, if not `drawn`, a cross that says there is none."""

    cells: tuple[int, int]
    drawn: bool
    role: Role


@dataclass(frozen=True)
class Border:
    """A region's edge between two neighbouring cells, lower first."""

    cells: tuple[int, int]


Mark = Label | Pencil | Link | Border


@dataclass(frozen=True)
class Picture:
    grid: Grid
    marks: tuple[Mark, ...]
    # Whether cells stand apart, with room for links between them.
    spaced: bool
