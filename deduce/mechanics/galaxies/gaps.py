"""The borders between cells that are still undecided, so that a search for walls can pass over what is finished."""

from deduce.board.cellsets import CellSets
from deduce.board.walls import Walls
from deduce.core.facts import Fact, variable_of
from deduce.core.tally import Tally


class Gaps(Tally):
    def __init__(self, chart: CellSets, walls: Walls) -> None:
        super().__init__()
        self._chart = chart
        self._walls = walls
        # The cells with a gap on their right, and those with one below.
        self._open = [chart.everywhere, chart.everywhere]

    def take(self, fact: Fact, before: int, after: int) -> None:
        if after and variable_of(fact) in self._walls.variables:
            first, *rest = sorted(self._walls.cells(variable_of(fact)))
            for second in rest:
                way = int(second - first == self._chart.grid.columns)
                self._set(self._open, way, self._open[way] & ~self._chart.bit[first])

    def across(self, cells: int) -> int:
        """What lies beyond a gap from one of the cells, outside them. It may run off the grid."""
        (right, below), pitch = self._open, self._chart.pitch
        return ((cells & right) << 1 | cells >> 1 & right | (cells & below) << pitch | cells >> pitch & below) & ~cells
