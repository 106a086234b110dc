"""Who holds each cell, and where each galaxy could still grow."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from deduce.engine.facts import Fact, bits, is_placement, value_of, variable_of
from deduce.engine.state import OPEN
from deduce.engine.tally import Tally
from deduce.mechanics.galaxies.centres import Centres
from deduce.reasoning.reach import Coverage, coverage

# The entries of `Claims._taken`.
_FORWARDS, _BACKWARDS = 0, 1


def where(truths: Iterable[object]) -> Iterator[int]:
    """The galaxies for which they are true. With `map`, this passes over the rest without a line of Python."""
    return itertools.compress(itertools.count(), truths)


class Claims(Tally):
    """A core cell is held from the start, whether or not a step has said so."""

    def __init__(self, centres: Centres, variables: range) -> None:
        super().__init__()
        self.centres = centres
        self._variables = variables
        count = len(centres.points)
        self.owner = [OPEN] * len(centres.bit)
        # By galaxy: its cells, their mirrors, and the cells that are marked as out of it.
        self.held = [0] * count
        self.mirrored = [0] * count
        self.struck = [0] * count
        # The struck cells with their mirrors.
        self._barred = [0] * count
        self._reach = [0] * count
        # The galaxies whose reach must be worked out again.
        self._unknown = [(1 << count) - 1]
        # Every held cell; and the same with the order of the bits reversed, which one shift turns into any mirror.
        self._taken = [0, 0]
        # What `rooms` last gave, the cells that were then free, and those that have been struck since.
        self._rooms = centres.windows.copy()
        self._were_free = [centres.everywhere]
        self._struck_lately = [0]
        for cell, galaxy in centres.core_of.items():
            self._hold(cell, galaxy)
        self._journal.clear()

    @property
    def free(self) -> int:
        return self.centres.everywhere ^ self._taken[_FORWARDS]

    def take(self, fact: Fact, before: int, after: int) -> None:
        if variable_of(fact) not in self._variables:
            return
        cell, galaxy, centres = variable_of(fact) - self._variables.start, value_of(fact), self.centres
        if not is_placement(fact):
            self._set(self.struck, galaxy, self.struck[galaxy] | centres.bit[cell])
            self._set(self._barred, galaxy, self._barred[galaxy] | centres.set_of(centres.pair(galaxy, cell)))
            self._set(self._struck_lately, 0, self._struck_lately[0] | centres.bit[cell])
            self._forget_reach(galaxy)
        elif self.owner[cell] == OPEN:
            self._hold(cell, galaxy)

    def _hold(self, cell: int, galaxy: int) -> None:
        centres, bit = self.centres, self.centres.bit[cell]
        _, mirror = centres.pair(galaxy, cell)
        self._set(self.owner, cell, galaxy)
        self._set(self.held, galaxy, self.held[galaxy] | bit)
        self._set(self.mirrored, galaxy, self.mirrored[galaxy] | centres.bit[mirror])
        self._set(self._taken, _FORWARDS, self._taken[_FORWARDS] | bit)
        self._set(self._taken, _BACKWARDS, self._taken[_BACKWARDS] | 1 << (centres.length - bit.bit_length()))
        for other in centres.galaxies_at[cell]:
            if other != galaxy and self._reach[other] & bit:
                self._forget_reach(other)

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
        centres = self.centres
        y, x = centres.points[galaxy]
        # The mirror of every held cell.
        turned = (self._taken[_BACKWARDS] << (y * centres.pitch + x)) >> (centres.length - 1)
        foreign = (self._taken[_FORWARDS] ^ self.held[galaxy]) | (turned & ~self.mirrored[galaxy])
        return centres.windows[galaxy] & ~(foreign | self._barred[galaxy])

    def rooms(self) -> list[int]:
        """What is `allowed` to each galaxy. A room has each cell's mirror, so only a mark inside it can change it."""
        if marked := (self._were_free[0] ^ self.free) | self._struck_lately[0]:
            for galaxy in where(map(marked.__and__, self._rooms)):
                self._set(self._rooms, galaxy, self.allowed(galaxy))
            self._set(self._were_free, 0, self.free)
            self._set(self._struck_lately, 0, 0)
        return self._rooms.copy()

    def core(self, galaxy: int) -> int:
        return self.centres.bit[self.centres.cores[galaxy][0]]

    def reach(self, galaxy: int) -> int:
        """The allowed cells that have a path of allowed cells to the centre."""
        if self._unknown[0] >> galaxy & 1:
            self._set(self._reach, galaxy, self.centres.flood(self.core(galaxy), self.allowed(galaxy)))
            self._set(self._unknown, 0, self._unknown[0] ^ 1 << galaxy)
        return self._reach[galaxy]

    def _forget_reach(self, galaxy: int) -> None:
        self._set(self._unknown, 0, self._unknown[0] | 1 << galaxy)

    def reaches(self) -> list[int]:
        if unknown := self._unknown[0]:
            for galaxy in bits(unknown):
                self.reach(galaxy)
        return self._reach.copy()

    def coverage(self, reaches: Sequence[int]) -> Coverage:
        """Of the free cells."""
        return coverage(self.free, filter(self.free.__and__, reaches))

    def detached(self, galaxy: int) -> int:
        """The galaxy's cells that are not yet joined to its centre."""
        return self.held[galaxy] ^ self.centres.flood(self.core(galaxy), self.held[galaxy])
