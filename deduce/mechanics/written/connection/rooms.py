"""A count of cells in the connected area, or out of it, and the ways to meet it."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from deduce.engine.facts import union
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.connection.limits import Limit, Sort
from deduce.mechanics.written.connection.sketch import Failure, Field

# A count with more layouts than this, or more free cells, is too loose for one supposed cell to leave it few.
_MOST_LISTED = 120
_MOST_FREE = 25


class Room:
    """So many of its `cells` are *drawn*: in, or else out. A *layout* is the set of free cells that are."""

    def __init__(self, field: Field, demand: Demand, cells: int, inside: int) -> None:
        self.field = field
        self.demand = demand
        self.cells = cells
        self.members = members = field.join.members
        touches = [limit for limit in field.limits.hit_by(cells, cells) if limit.sort is Sort.TOUCH]
        # A player places the kind that can't touch, or else the rarer one.
        self.draws_in = bool(touches[0].inside) if touches else 2 * inside <= cells.bit_count()
        self.total = inside if self.draws_in else cells.bit_count() - inside
        self.touches = [limit for limit in touches if bool(limit.inside) == self.draws_in]
        self.near = field.join.barriers.around(cells)
        # The last layouts that were asked for, by the free cells and how many of them are wanted.
        self._listed: dict[tuple[int, int], list[int]] = {}
        self._apart = {
            cell: union(limit.cells for limit in self.touches if limit.cells & cell)
            for cell in members.sets.singly(self.near)
        }

    def layouts(self, sure: int, room: int) -> list[int]:
        """None, if there are too many."""
        free = self.cells & room & ~sure
        wanted = self.total - (self.cells & (sure if self.draws_in else ~room)).bit_count()
        if wanted <= 0 or free.bit_count() > _MOST_FREE:
            return []
        if (free, wanted) not in self._listed:
            found = [*islice(self._spread(free, wanted), _MOST_LISTED + 1)]
            self._listed = {(free, wanted): found if len(found) <= _MOST_LISTED else []}
        return self._listed[free, wanted]

    def _spread(self, free: int, wanted: int) -> Iterator[int]:
        if not wanted:
            yield 0
        for cell in self.members.sets.singly(free) if 0 < wanted <= free.bit_count() else ():
            free &= ~cell
            yield from (cell | rest for rest in self._spread(free & ~self._apart[cell], wanted - 1))

    def allowing(self, layouts: Sequence[int], cell: int, is_drawn: bool) -> list[int]:
        if cell & self.cells:
            return [layout for layout in layouts if bool(layout & cell) == is_drawn]
        return [layout for layout in layouts if not is_drawn or not layout & self._apart[cell]]

    def as_marks(self, drawn: int, plain: int) -> tuple[int, int]:
        """The cells that are in, and those that are out."""
        return (drawn, plain) if self.draws_in else (plain, drawn)

    def spacing(self, cells: int) -> list[Limit]:
        return [limit for limit in self.touches if not limit.cells & ~cells]


def rooms_of(field: Field) -> Iterator[Room]:
    for demand, tally in field.limits.tallies():
        if len(tally.numbers) == 1:
            yield Room(field, demand, tally.cells, tally.numbers[0])


class Weighing(NamedTuple):
    """The layouts that fail, and those that are `left`. If a `cell` is supposed, they are only those that allow it."""

    room: Room
    failures: dict[int, Failure]
    left: Sequence[int] = ()
    cell: int = 0
    is_drawn: bool = False
