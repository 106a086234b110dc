"""A set of cells as an int, so that a flood is a few shifts. Each row has a spare bit, so that none wraps round."""

from collections.abc import Iterable, Iterator

from deduce.board.grid import Grid
from deduce.engine.words import Place, Role


def first(cells: int) -> int:
    """The set of just the first of these cells in reading order, or an empty one."""
    return cells & -cells


class CellSets:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.pitch = grid.columns + 1
        self.length = grid.rows * self.pitch
        self.bit = [1 << cell + cell // grid.columns for cell in grid.cells]
        self.everywhere = sum(self.bit)
        self._cell_at = {bit: cell for cell, bit in enumerate(self.bit)}

    def set_of(self, cells: Iterable[int]) -> int:
        return sum(self.bit[cell] for cell in set(cells))

    def cell(self, cells: int) -> int:
        """The first of them."""
        return self._cell_at[first(cells)]

    def singly(self, cells: int) -> Iterator[int]:
        """Each cell as a set of its own."""
        while cells:
            one = first(cells)
            yield one
            cells ^= one

    def cells(self, cells: int) -> list[int]:
        found = []
        while cells:
            lowest = cells & -cells
            found.append(self._cell_at[lowest])
            cells ^= lowest
        return found

    def at(self, cells: int, role: Role, joint: str = "and") -> Place:
        return self.grid.at(self.cells(cells), role, joint)

    def beside(self, cells: int) -> int:
        return (cells << 1 | cells >> 1 | cells << self.pitch | cells >> self.pitch) & self.everywhere & ~cells

    def beside_two(self, cells: int) -> int:
        """The cells that are next to two or more of these."""
        left, right, up, down = cells >> 1, cells << 1, cells >> self.pitch, cells << self.pitch
        return (left & right | up & down | (left | right) & (up | down)) & self.everywhere

    def flood(self, start: int, within: int) -> int:
        pitch = self.pitch
        before, cells = 0, start & within
        while cells != before:
            before, cells = cells, (cells | cells << 1 | cells >> 1 | cells << pitch | cells >> pitch) & within
        return cells

    def pieces(self, cells: int) -> Iterator[int]:
        while cells:
            piece = self.flood(first(cells), cells)
            yield piece
            cells ^= piece

    def pinched(self, room: int) -> int:
        """The cells whose neighbours in the room are not all joined by way of the eight cells round them."""
        pitch = self.pitch
        above, below, left, right = room << pitch, room >> pitch, room << 1, room >> 1
        # Going clockwise, a new stretch of room starts at each side that the side before does not lead round to.
        at_top = above & ~(left & above << 1)
        at_right = right & ~(above & above >> 1)
        at_bottom = below & ~(right & below >> 1)
        at_left = left & ~(below & below << 1)
        return at_top & at_right | at_bottom & at_left | (at_top | at_right) & (at_bottom | at_left)

    def grown(self, start: int, within: int, size: int) -> list[int]:
        """Every connected set of that size with the start in it, by Redelmeier's method."""
        found = []

        def grow(cells: int, untried: int, seen: int, left: int) -> None:
            # A cell that has been tried stays `seen`, and is never offered again. So no set is made twice.
            while untried:
                new = untried & -untried
                untried ^= new
                if left == 1:
                    found.append(cells | new)
                else:
                    fresh = self.beside(new) & within & ~seen
                    grow(cells | new, untried | fresh, seen | fresh, left - 1)

        grow(0, start, start, size)
        return found
