"""The borders between cells that are still undecided, so that a search for walls can pass over what is finished."""

from collections.abc import Callable
from operator import ne
from typing import NamedTuple

from deduce.board.edges import LINE
from deduce.board.walls import Walls
from deduce.engine.facts import Fact, variable_of
from deduce.engine.tally import Tally
from deduce.mechanics.galaxies.centres import Centres
from deduce.mechanics.galaxies.claims import where
from deduce.mechanics.galaxies.owners import Owners

_RIGHT, _BELOW = 0, 1


class Gaps(Tally):
    def __init__(self, centres: Centres, walls: Walls) -> None:
        super().__init__()
        self._centres = centres
        self._walls = walls
        # The cells with a gap on their right, and those with one below.
        self._open = [centres.everywhere, centres.everywhere]
        # What `beyond` was last given and gave, and the cells that have lost a gap since.
        self._held = [0] * len(centres.points)
        self._beyond = [0] * len(centres.points)
        self._stale = [0]
        # The cells with a side that is marked, but not as a wall.
        self._unwalled = [0]

    @property
    def unwalled(self) -> int:
        return self._unwalled[0]

    def take(self, fact: Fact, before: int, after: int) -> None:
        if variable_of(fact) not in self._walls.variables:
            return
        first, second = sorted(self._walls.cells(variable_of(fact)))
        bit = self._centres.bit
        if after != 1 << LINE:
            self._set(self._unwalled, 0, self.unwalled | bit[first] | bit[second])
        if after:
            way = _BELOW if second - first == self._centres.grid.columns else _RIGHT
            self._set(self._open, way, self._open[way] & ~bit[first])
            self._set(self._stale, 0, self._stale[0] | bit[first] | bit[second])

    def at(self, cells: int) -> tuple[int, int]:
        """Those of the cells with a gap on their right, and those with one below."""
        return self._open[_RIGHT] & cells, self._open[_BELOW] & cells

    def beyond(self, held: list[int]) -> list[int]:
        """For each galaxy's cells, the others that lie across a gap from them."""
        right, below = self._open
        [stale] = self._stale
        pitch = self._centres.pitch
        if stale or held != self._held:
            walled = where(map(stale.__and__, held)) if stale else ()
            for galaxy in {*where(map(ne, held, self._held)), *walled}:
                cells = held[galaxy]
                in_row = (cells & right) << 1 | (cells >> 1) & right
                in_column = (cells & below) << pitch | (cells >> pitch) & below
                self._set(self._held, galaxy, cells)
                self._set(self._beyond, galaxy, (in_row | in_column) & self._centres.everywhere & ~cells)
            self._set(self._stale, 0, 0)
        return self._beyond


class Layers(NamedTuple):
    """All that a player marks in a puzzle with galaxies."""

    owners: Owners
    walls: Walls
    make_gaps: Callable[[], Gaps]
