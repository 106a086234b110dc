"""The 26 ways in which one or two highways pass through a plain cell."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from deduce.board.bridges import DOUBLE
from deduce.board.grid import DIRECTIONS, opposite
from deduce.engine.facts import bits

NO_KISS = 0
BENDS = (1, 2)
ONE_EACH = (1, 1, 1, 1)


class Port(NamedTuple):
    """A side of a cell, and a lane of it. Lanes are numbered clockwise round the cell."""

    side: int
    lane: int


class Tile(NamedTuple):
    """The lanes on each side, and the pairs of them that are joined."""

    lanes: tuple[int, ...]
    kiss: int
    strands: tuple[tuple[Port, Port], ...]

    @property
    def is_fork(self) -> bool:
        """Whether two highways come in side by side and part. Only the ban on crossing says which goes where."""
        return sorted(self.lanes) == [0, 1, 1, 2]

    def across(self, port: Port) -> Port:
        return next(other if one == port else one for one, other in self.strands if port in (one, other))


def _tiles() -> Iterator[Tile]:
    """Highways that do not cross join ports that are next to each other round the cell."""
    for lanes in product(range(DOUBLE + 1), repeat=len(DIRECTIONS)):
        ports = [Port(side, lane) for side in DIRECTIONS for lane in range(lanes[side])]
        if len(ports) not in (2, 4):
            continue
        for turn in range(len(ports) // 2):
            turned = ports[turn:] + ports[:turn]
            strands = tuple(zip(turned[::2], turned[1::2], strict=True))
            if all(one.side != other.side for one, other in strands):
                yield Tile(lanes, BENDS[turn] if lanes == ONE_EACH else NO_KISS, strands)


TILES = {(tile.lanes, tile.kiss): tile for tile in _tiles()}


@cache
def tiles_fitting(sides: tuple[int, ...], outside: int) -> list[Tile]:
    """For the candidates of a cell's sides. `outside` has a bit for each side that leaves its galaxy.

    Each highway has one end that leads home, so at most half the lanes leave the galaxy.
    """
    return [
        tile
        for tile in TILES.values()
        if all(mask >> lanes & 1 for mask, lanes in zip(sides, tile.lanes, strict=True))
        and 2 * sum(tile.lanes[way] for way in bits(outside)) <= sum(tile.lanes)
    ]


def facing(port: Port, lanes: int) -> Port:
    """The same lane as the next cell sees it."""
    return Port(opposite(port.side), lanes - 1 - port.lane)
