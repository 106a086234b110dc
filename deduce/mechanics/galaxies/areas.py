"""The areas of free cells, and the galaxies that can get into each."""

from collections.abc import Iterator
from typing import NamedTuple

from deduce.board.edges import LINE
from deduce.engine.facts import Fact, has
from deduce.engine.state import State
from deduce.mechanics.galaxies.claims import where
from deduce.mechanics.galaxies.gaps import Layers


class Area(NamedTuple):
    """Free cells that are joined together, and the galaxies that have an open border with them."""

    cells: int
    bordering: list[int]
    # The other galaxies that touch them.
    walled_off: list[int]


class FreeAreas:
    """The areas of one position, each worked out when it is first asked for."""

    def __init__(self, layers: Layers, state: State) -> None:
        self.layers = layers
        self.state = state
        self._found: list[Area] = []

    def around(self, cell: int) -> Area:
        centres = self.layers.owners.centres
        for area in self._found:
            if area.cells & centres.bit[cell]:
                return area
        claims = self.layers.owners.claims(self.state)
        cells = centres.flood(centres.bit[cell], claims.free)
        rim = centres.beside(cells)
        gaps = self.state.tally(self.layers.make_gaps)
        beyond, unwalled = gaps.beyond(claims.held), gaps.unwalled & rim
        touching = [galaxy for galaxy in where(map(rim.__and__, claims.held)) if galaxy in centres.galaxies]
        bordering = [
            galaxy
            for galaxy in touching
            if beyond[galaxy] & cells
            or (unwalled and not all(map(self.state.knows, self.walls(claims.held[galaxy] & unwalled, cells))))
        ]
        self._found.append(Area(cells, bordering, sorted(set(touching).difference(bordering))))
        return self._found[-1]

    def walls(self, rim: int, area: int) -> Iterator[Fact]:
        """Those that would part some cells of the rim from the area."""
        centres = self.layers.owners.centres
        for cell in centres.cells(rim):
            for edge, other in self.layers.walls.round_cell[cell]:
                if area & centres.bit[other]:
                    yield has(edge, LINE)
