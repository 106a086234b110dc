"""What the galaxies' techniques have in common."""

from collections.abc import Sequence

from deduce.engine.state import State
from deduce.engine.technique import Technique
from deduce.mechanics.galaxies.galaxy import Galaxy
from deduce.mechanics.galaxies.mechanic import Galaxies


class OnGalaxies(Technique):
    is_incremental = True

    def __init__(self, galaxies: Galaxies) -> None:
        self._layers = galaxies.layers
        self._grid = galaxies.grid
        self._owners = galaxies.owners
        self._centres = galaxies.centres
        self._walls = galaxies.walls
        self._make_gaps = galaxies.make_gaps

    def units(self) -> Sequence[Sequence[int] | None]:
        return [None]

    def _galaxy(self, state: State, index: int) -> Galaxy:
        return Galaxy(self._owners, state, index)
