"""How Penpa+ numbers the points of a square board. A position is in half cells, from the middle of r1c1."""

from typing import NamedTuple

Position = tuple[int, int]

# The arrow at the end of a number's text, and a single arrow's variant, by our directions.
NUMBER_ARROWS = ("_0", "_2", "_3", "_1")
SYMBOL_ARROWS = (3, 5, 7, 1)
TREE_SYMBOL = (1, "tents")
# The corners of a cell, from 0 in reading order, in which a kakuro has its sums.
ACROSS_CORNER, DOWN_CORNER = 1, 2
ESCAPES = {",": "%2C", "\n": "%2D", "&": "%2E", "=": "%2F"}
# From a cell's middle to its centre, corner, bottom and right points.
_OFFSETS = ((0, 0), (1, 1), (1, 0), (0, 1))
# The unseen cells that Penpa+ numbers on each side of its board.
_RIM = 2


def _number(point: int | str) -> int:
    """Penpa+ adds an E to the point of a thing that was placed in its edge mode."""
    return int(str(point).removesuffix("E"))


class Points(NamedTuple):
    """`width` and `height` count the margins; `top` and `left` are the rows and columns before the board."""

    width: int
    height: int
    top: int = 0
    left: int = 0

    @property
    def _stride(self) -> int:
        return self.width + 2 * _RIM

    @property
    def each_kind(self) -> int:
        return self._stride * (self.height + 2 * _RIM)

    def is_inner(self, point: int | str) -> bool:
        """Whether it is one of the small places inside a cell, at its corners and sides."""
        return _number(point) >= len(_OFFSETS) * self.each_kind

    def position(self, point: int | str) -> Position:
        """An inner corner counts as its cell."""
        kind, cell = divmod(_number(point), self.each_kind)
        if self.is_inner(point):
            kind, cell = 0, (_number(point) - 4 * self.each_kind) // 4 % self.each_kind
        row, column = divmod(cell, self._stride)
        return 2 * (row - _RIM - self.top) + _OFFSETS[kind][0], 2 * (column - _RIM - self.left) + _OFFSETS[kind][1]

    def corner(self, point: int | str) -> int | None:
        """Which of its cell's inner corners it is, if any."""
        return _number(point) % 4 if 4 * self.each_kind <= _number(point) < 8 * self.each_kind else None

    def inner_point(self, position: Position, corner: int) -> int:
        return 4 * (self.each_kind + self.point(position)) + corner

    def point(self, position: Position) -> int:
        (row, down), (column, right) = divmod(position[0], 2), divmod(position[1], 2)
        cell = (_RIM + self.top + row) * self._stride + _RIM + self.left + column
        return _OFFSETS.index((down, right)) * self.each_kind + cell
