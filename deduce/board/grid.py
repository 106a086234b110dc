"""A rectangle of cells, numbered from 0 in reading order, and the four directions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from deduce.engine.english import listing
from deduce.engine.words import Place, Role

UP, RIGHT, DOWN, LEFT = DIRECTIONS = range(4)
DIRECTION_NAMES = ("up", "right", "down", "left")
DIRECTION_SIDES = ("above", "on the right", "below", "on the left")
SIDES_OF_IT = ("above it", "to its right", "below it", "to its left")
MOVES = ((-1, 0), (0, 1), (1, 0), (0, -1))

# A row and a column, in half cells. Both are even in the middle of a cell.
Position = tuple[int, int]

T = TypeVar("T")


def rows_of(items: Sequence[T], width: int) -> list[list[T]]:
    """They come in reading order."""
    return [[*items[start : start + width]] for start in range(0, len(items), width)]


def cells_by_label(labels: Iterable[T]) -> dict[T, list[int]]:
    """From a label for each cell, in reading order."""
    cells: dict[T, list[int]] = {}
    for cell, label in enumerate(labels):
        cells.setdefault(label, []).append(cell)
    return cells


def opposite(direction: int) -> int:
    return direction ^ 2


def turned(direction: int) -> int:
    """One of the two directions at right angles."""
    return direction ^ 1


def is_horizontal(direction: int) -> bool:
    return direction in (LEFT, RIGHT)


def crosswise(direction: int) -> tuple[int, int]:
    return (UP, DOWN) if is_horizontal(direction) else (RIGHT, LEFT)


def line_name(direction: int) -> str:
    return "row" if is_horizontal(direction) else "column"


def point_name(point: Position) -> str:
    """A position in half cells, such as `r2.5c3`."""
    return f"r{point[0] / 2 + 1:g}c{point[1] / 2 + 1:g}"


@dataclass(frozen=True)
class Grid:
    rows: int
    columns: int

    @property
    def cells(self) -> range:
        return range(self.rows * self.columns)

    @property
    def longer_side(self) -> int:
        """On a grid of digits, this is the largest."""
        return max(self.rows, self.columns)

    def locate(self, cell: int) -> tuple[int, int]:
        return divmod(cell, self.columns)

    def name(self, cell: int) -> str:
        row, column = self.locate(cell)
        return f"r{row + 1}c{column + 1}"

    def at(self, cells: Iterable[int], role: Role, joint: str = "and") -> Place:
        """The cells, as a sentence names them."""
        chosen = tuple(sorted(cells))
        return Place(listing(map(self.name, chosen), joint), role, chosen, is_plural=len(chosen) > 1 and joint == "and")

    def point(self, name: str) -> Position:
        """The position, in half cells, of a well-formed name such as `r2.5c3`."""
        row, column = name[1:].split("c")
        return round(2 * float(row)) - 2, round(2 * float(column)) - 2

    def cell(self, name: str) -> int:
        return self.touching(self.point(name))[0]

    def cell_at(self, row: int, column: int) -> int | None:
        return row * self.columns + column if 0 <= row < self.rows and 0 <= column < self.columns else None

    def touching(self, point: Position) -> list[int]:
        """The one, two or four cells at a position."""
        rows, columns = (range(half // 2, (half + 1) // 2 + 1) for half in point)
        return [row * self.columns + column for row in rows for column in columns]

    def neighbour(self, cell: int, direction: int) -> int | None:
        row, column = self.locate(cell)
        return self.cell_at(row + MOVES[direction][0], column + MOVES[direction][1])

    def neighbours(self, cell: int) -> list[int]:
        return [other for way in DIRECTIONS if (other := self.neighbour(cell, way)) is not None]

    def are_touching(self, cell: int, other: int) -> bool:
        """At a side or a corner."""
        (row, column), (other_row, other_column) = self.locate(cell), self.locate(other)
        return max(abs(row - other_row), abs(column - other_column)) == 1

    def row(self, row: int) -> tuple[int, ...]:
        return tuple(self.cells[row * self.columns : (row + 1) * self.columns])

    def column(self, column: int) -> tuple[int, ...]:
        return tuple(self.cells[column :: self.columns])

    def box_round(self, cells: Iterable[int], margin: int) -> tuple[range, range]:
        """The rows and the columns that hold the cells, and so many more on each side."""
        rows, columns = zip(*map(self.locate, cells), strict=True)
        return (
            range(max(min(rows) - margin, 0), min(max(rows) + 1 + margin, self.rows)),
            range(max(min(columns) - margin, 0), min(max(columns) + 1 + margin, self.columns)),
        )

    def line_from(self, side: int, index: int) -> tuple[int, ...]:
        """A row or column, from its end at that side of the grid."""
        line = self.row(index) if is_horizontal(side) else self.column(index)
        return line[::-1] if side in (RIGHT, DOWN) else line

    def lines_at(self, side: str) -> int:
        """How many rows or columns end at the top, bottom, left or right."""
        return self.rows if side in ("left", "right") else self.columns

    def ray(self, cell: int, direction: int) -> tuple[int, ...]:
        """From the next cell to the frame."""
        row, column = self.locate(cell)
        line, place = (self.row(row), column) if is_horizontal(direction) else (self.column(column), row)
        return line[place + 1 :] if direction in (RIGHT, DOWN) else line[:place][::-1]

    def borders(self) -> list[tuple[int, int]]:
        """Each two cells that are side by side, lower first."""
        return [(cell, other) for cell in self.cells for other in self.neighbours(cell) if other > cell]

    def side_point(self, cell: int, direction: int) -> Position:
        """The middle of one of the cell's sides."""
        (row, column), (down, right) = self.locate(cell), MOVES[direction]
        return 2 * row + down, 2 * column + right

    def centre(self, cell: int) -> Position:
        row, column = self.locate(cell)
        return 2 * row, 2 * column

    def midpoint(self, cell: int, other: int) -> Position:
        (row, column), (other_row, other_column) = self.locate(cell), self.locate(other)
        return row + other_row, column + other_column
