"""Who holds each cell, and where each galaxy could still grow."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from deduce.board.cellsets import CellSets
from deduce.board.grid import Grid
from deduce.engine.facts import Fact, is_placement, value_of, variable_of
from deduce.engine.state import OPEN
from deduce.engine.tally import Tally


class Chart(CellSets):
    """What the centres alone fix. A hole, which is in no galaxy, counts as a further centre that can't grow."""

    def __init__(self, grid: Grid, centres: Sequence[tuple[int, int]], holes: Sequence[int]) -> None:
        super().__init__(grid)
        self.galaxies = range(len(centres))
        self.centres = centres = [*centres, *(grid.midpoint(hole, hole) for hole in holes)]
        self.cores = [grid.touching(centre) for centre in centres]
        self.core_of = {cell: galaxy for galaxy, core in enumerate(self.cores) for cell in core}
        # The cells that a galaxy could hold at all: those whose mirrors are on the grid, and no other's core.
        self.windows = [0] * len(centres)
        self.galaxies_at: list[list[int]] = [[] for _ in grid.cells]
        claims = [self.core_of.get(cell, OPEN) for cell in grid.cells]
        for galaxy, (y, x) in enumerate(centres):
            # A cell and its mirror add up to `total`.
            total, columns, own = y * grid.columns + x, grid.columns, (OPEN, galaxy)
            window = [
                cell
                for row in range(max(0, y - grid.rows + 1), min(y, grid.rows - 1) + 1)
                for cell in range(row * columns + max(0, x - columns + 1), row * columns + min(x, columns - 1) + 1)
                if claims[cell] in own and claims[total - cell] in own
            ]
            for cell in window if galaxy in self.galaxies else {*window} & {*self.cores[galaxy]}:
                self.windows[galaxy] |= self.bit[cell]
                self.galaxies_at[cell].append(galaxy)

    def mirror(self, galaxy: int, cell: int) -> int | None:
        (y, x), (row, column) = self.centres[galaxy], self.grid.locate(cell)
        return self.grid.cell_at(y - row, x - column)

    def pair(self, galaxy: int, cell: int) -> list[int]:
        """A cell of the galaxy's window, and its mirror."""
        y, x = self.centres[galaxy]
        return [cell, y * self.grid.columns + x - cell]


class Sky(Tally):
    """A core cell is held from the start, whether or not a step has said so."""

    def __init__(self, chart: Chart, variables: range) -> None:
        super().__init__()
        self.chart = chart
        self._variables = variables
        count = len(chart.centres)
        self.owner = [OPEN] * len(chart.bit)
        self.held, self.mirrored, self.struck = [0] * count, [0] * count, [0] * count
        # The struck cells with their mirrors.
        self._barred = [0] * count
        self._reach: list[int | None] = [None] * count
        # Every held cell; and the same with the order of the bits reversed, which one shift turns into any mirror.
        self._taken = [0, 0]
        for cell, galaxy in chart.core_of.items():
            self._hold(cell, galaxy)
        self._journal.clear()

    @property
    def free(self) -> int:
        return self.chart.everywhere ^ self._taken[0]

    def take(self, fact: Fact, before: int, after: int) -> None:
        if variable_of(fact) not in self._variables:
            return
        cell, galaxy, chart = variable_of(fact) - self._variables.start, value_of(fact), self.chart
        if not is_placement(fact):
            self._set(self.struck, galaxy, self.struck[galaxy] | chart.bit[cell])
            self._set(self._barred, galaxy, self._barred[galaxy] | chart.set_of(chart.pair(galaxy, cell)))
            self._set(self._reach, galaxy, None)
        elif self.owner[cell] == OPEN:
            self._hold(cell, galaxy)

    def _hold(self, cell: int, galaxy: int) -> None:
        chart, bit = self.chart, self.chart.bit[cell]
        self._set(self.owner, cell, galaxy)
        self._set(self.held, galaxy, self.held[galaxy] | bit)
        self._set(self.mirrored, galaxy, self.mirrored[galaxy] | chart.bit[chart.pair(galaxy, cell)[1]])
        self._set(self._taken, 0, self._taken[0] | bit)
        self._set(self._taken, 1, self._taken[1] | 1 << chart.length - bit.bit_length())
        for other in chart.galaxies_at[cell]:
            if other != galaxy and (self._reach[other] or 0) & bit:
                self._set(self._reach, other, None)

    @contextmanager
    def trying(self, galaxy: int, cells: Sequence[int]) -> Iterator[None]:
        """A glance at what is left if the galaxy takes these cells. The state is not touched."""
        self.seen += 1
        try:
            for cell in cells:
                if self.owner[cell] == OPEN:
                    self._hold(cell, galaxy)
            yield
        finally:
            self.rewind(self.seen)
            self.seen -= 1

    def allowed(self, galaxy: int) -> int:
        """The cells that, with their mirrors, are the galaxy's own or free."""
        chart, (y, x) = self.chart, self.chart.centres[galaxy]
        turned = self._taken[1] << y * chart.pitch + x >> chart.length - 1
        foreign = self._taken[0] ^ self.held[galaxy] | turned & ~self.mirrored[galaxy]
        return chart.windows[galaxy] & ~(foreign | self._barred[galaxy])

    def core(self, galaxy: int) -> int:
        return self.chart.bit[self.chart.cores[galaxy][0]]

    def reach(self, galaxy: int) -> int:
        """The allowed cells that have a path of allowed cells to the centre."""
        cells = self._reach[galaxy]
        if cells is None:
            self._set(self._reach, galaxy, cells := self.chart.flood(self.core(galaxy), self.allowed(galaxy)))
        return cells

    def reaches(self) -> list[int]:
        return [self.reach(galaxy) if cells is None else cells for galaxy, cells in enumerate(self._reach)]

    def contested(self, claims: Sequence[int]) -> tuple[int, int, int]:
        """Given a set for each galaxy, the free cells that are in none of them, in one, and in two."""
        once = twice = thrice = 0
        for cells in claims:
            thrice |= twice & cells
            twice |= once & cells
            once |= cells
        return self.free & ~once, self.free & once & ~twice, self.free & twice & ~thrice

    def detached(self, galaxy: int) -> int:
        """The galaxy's cells that are not yet joined to its centre."""
        return self.held[galaxy] ^ self.chart.flood(self.core(galaxy), self.held[galaxy])
