"""Where a set of cells can be cut in two, and by which wall. Sets of cells are ints, as `CellSets` makes them.

The `room` is where a path may go, from side to side. All other cells are wall, which holds corner to corner too.
"""

from collections.abc import Iterator

from deduce.board.cellsets import CellSets, first
from deduce.board.grid import Grid


def frame_of(grid: Grid) -> list[int]:
    """The cells round the edge of a grid with two rows and two columns or more, clockwise from r1c1."""
    top, bottom = grid.row(0), grid.row(grid.rows - 1)
    left, right = grid.column(0), grid.column(grid.columns - 1)
    return [*top[:-1], *right[:-1], *bottom[:0:-1], *left[:0:-1]]


class Barriers:
    def __init__(self, sets: CellSets) -> None:
        self.sets = sets
        grid = sets.grid
        self.edges = {
            "top": sets.set_of(grid.row(0)),
            "left": sets.set_of(grid.column(0)),
            "right": sets.set_of(grid.column(grid.columns - 1)),
            "bottom": sets.set_of(grid.row(grid.rows - 1)),
        }
        self.frame = self.edges["top"] | self.edges["left"] | self.edges["right"] | self.edges["bottom"]

    def around(self, cells: int) -> int:
        """These, and all that touch them at a side or a corner."""
        wide, pitch = cells | cells << 1 | cells >> 1, self.sets.pitch
        return (wide | wide << pitch | wide >> pitch) & self.sets.everywhere

    def chain(self, start: int, wall: int) -> int:
        """The cells of the wall that are joined to the start."""
        before, cells = 0, start & wall
        while cells != before:
            before, cells = cells, self.around(cells) & wall
        return cells

    def necks(self, room: int, among: int) -> int:
        """Those of the cells that may cut the room: each touches one wall, or the frame's, in two separate places."""
        everywhere = self.sets.everywhere
        pinched, wall = among & self.sets.pinched(room), everywhere & ~room
        if not pinched:
            return 0
        outer = self.chain(self.frame, wall)
        found = self.sets.pinched(everywhere & ~outer)
        inner = wall & ~outer
        while near := inner & self.around(pinched & ~found):
            chain = self.chain(first(near), inner)
            inner ^= chain
            if chain.bit_count() > 1:
                found |= self.sets.pinched(everywhere & ~chain)
        return found & pinched

    def can_go_round(self, room: int, shut: int) -> bool:
        return bool(self.way_round(room, shut))

    def way_round(self, room: int, shut: int) -> int:
        """Some of the room that joins its cells next to these without them, or nothing if they are parted."""
        sets, rest = self.sets, room & ~shut
        beside = sets.beside(shut) & rest
        before, reached, pitch = 0, first(beside), sets.pitch
        while reached != before:
            if beside & reached == beside:
                return reached
            before = reached
            reached = (reached | reached << 1 | reached >> 1 | reached << pitch | reached >> pitch) & rest
        return 0

    def sides(self, room: int, door: int) -> Iterator[int]:
        """The parts of the room next to the door, once it is shut."""
        unseen = self.sets.beside(door) & room
        while unseen:
            side = self.sets.flood(first(unseen), room & ~door)
            yield side
            unseen &= ~side

    def wall_between(self, side: int, beyond: int) -> int:
        """Of the cells round one part of the room, just those that keep it from a cell beyond."""
        sets = self.sets
        fence = sets.beside(side)
        return fence & sets.beside(sets.flood(beyond, sets.everywhere & ~fence))

    def nearest(self, cells: int, to: int) -> int:
        """One of the cells. Neither set may be empty."""
        while not cells & to:
            to |= self.sets.beside(to)
        return first(cells & to)
