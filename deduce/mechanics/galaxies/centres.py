"""What the centres alone fix: each galaxy's mirrors, the cells that it could ever have, and its rule instances."""

from collections.abc import Sequence
from functools import cached_property

from deduce.board.cellsets import CellSets
from deduce.board.grid import Grid, point_name


class Centres(CellSets):
    """A hole, which is in no galaxy, counts as a further centre that can't grow. Points are in half cells."""

    def __init__(self, grid: Grid, points: Sequence[tuple[int, int]], holes: Sequence[int]) -> None:
        super().__init__(grid)
        self.galaxies = range(len(points))
        self.points = [*points, *(grid.centre(hole) for hole in holes)]
        # The cells that each centre touches.
        self.cores = [grid.touching(point) for point in self.points]
        self.core_of = {cell: galaxy for galaxy, core in enumerate(self.cores) for cell in core}
        # The cells that a galaxy could hold at all. The printed puzzle shows these, so they need no rule.
        self.windows = [0] * len(self.points)
        self.galaxies_at: list[list[int]] = [[] for _ in grid.cells]
        self._mirroring: dict[int, set[int]] = {}
        for galaxy in range(len(self.points)):
            for cell in self._window(galaxy):
                self.windows[galaxy] |= self.bit[cell]
                self.galaxies_at[cell].append(galaxy)

    def _window(self, galaxy: int) -> list[int]:
        """The cells whose mirrors are on the grid, where neither is another's core."""
        if galaxy not in self.galaxies:
            return self.cores[galaxy]
        y, x = self.points[galaxy]
        rows = range(max(0, y - self.grid.rows + 1), min(y, self.grid.rows - 1) + 1)
        columns = range(max(0, x - self.grid.columns + 1), min(x, self.grid.columns - 1) + 1)
        cells = [row * self.grid.columns + column for row in rows for column in columns]
        owner = self.core_of.get
        # A half turn reverses the reading order.
        pairs = zip(cells, reversed(cells), strict=True)
        return [cell for cell, mirror in pairs if owner(cell, galaxy) == galaxy == owner(mirror, galaxy)]

    def point_name(self, galaxy: int) -> str:
        return point_name(self.points[galaxy])

    def symmetry(self, galaxy: int) -> str:
        """The rule that the galaxy has the mirror of each of its cells."""
        return f"symmetry of {self.point_name(galaxy)}"

    def connection(self, galaxy: int) -> str:
        """The rule that each of its cells has a path through it to its centre."""
        return f"connection of {self.point_name(galaxy)}"

    def mirror(self, galaxy: int, cell: int) -> int | None:
        """None for off the grid."""
        y, x = self.points[galaxy]
        row, column = self.grid.locate(cell)
        return self.grid.cell_at(y - row, x - column)

    def mirroring(self, cell: int) -> set[int]:
        """The galaxies in which the cell's mirror is on the grid."""
        if cell not in self._mirroring:
            row, column = self.grid.locate(cell)
            self._mirroring[cell] = self._mirroring_row[row] & self._mirroring_column[column]
        return self._mirroring[cell]

    @cached_property
    def _mirroring_row(self) -> list[set[int]]:
        rows = range(self.grid.rows)
        return [{galaxy for galaxy in self.galaxies if self.points[galaxy][0] - row in rows} for row in rows]

    @cached_property
    def _mirroring_column(self) -> list[set[int]]:
        columns = range(self.grid.columns)
        return [{galaxy for galaxy in self.galaxies if self.points[galaxy][1] - at in columns} for at in columns]

    def furthest(self, galaxies: Sequence[int], cell: int) -> int:
        """The greatest `distance` in any of the galaxies."""
        down, across = self.grid.centre(cell)
        return max([abs(y - down) + abs(x - across) for y, x in map(self.points.__getitem__, galaxies)], default=0)

    def distance(self, galaxy: int, cell: int) -> int:
        """From the cell to its mirror."""
        y, x = self.points[galaxy]
        row, column = self.grid.locate(cell)
        return abs(y - 2 * row) + abs(x - 2 * column)

    def pair(self, galaxy: int, cell: int) -> tuple[int, int]:
        """A cell of the galaxy's window, and its mirror."""
        y, x = self.points[galaxy]
        return cell, y * self.grid.columns + x - cell
