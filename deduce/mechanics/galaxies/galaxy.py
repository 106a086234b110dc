"""One galaxy in one position, with the marks and rules that put each cell in it or keep it out."""

from deduce.engine.argument import Grounds
from deduce.engine.facts import Fact, has, lacks
from deduce.engine.state import OPEN, State
from deduce.engine.words import BLOCKER, Clause, Phrase, Place, Series, Words
from deduce.mechanics.galaxies.owners import Owners
from deduce.reasoning.reach import ConnectedCells


class Galaxy(ConnectedCells):
    """Its room leaves out the cells whose mirrors it can't have. It is good only until the state moves on."""

    def __init__(self, owners: Owners, state: State, index: int) -> None:
        self._owners = owners
        self._centres = centres = owners.centres
        self._claims = claims = owners.claims(state)
        self.index = index
        super().__init__(centres, centres.cores[index][0], claims.held[index], claims.allowed(index))

    def place(self) -> Place:
        return self._owners.galaxy(self.index)

    def home(self) -> Words:
        return Phrase("centre", self.place().called(self._owners.letters[self.index]))

    def why_connected(self) -> Grounds:
        return Grounds(rules=[self._centres.connection(self.index)])

    def why_symmetric(self) -> Grounds:
        return Grounds(rules=[self._centres.symmetry(self.index)])

    def why_held(self, cells: int) -> Grounds:
        return self._owners.why_owned(self._claims, self.sets.cells(cells))

    def joining(self, cells: int) -> list[Fact]:
        return [has(self._owners.variables[cell], self.index) for cell in self.sets.cells(cells & self._claims.free)]

    def obstacle(self, cell: int) -> int | None:
        """For a cell that is not in the room: itself or its mirror, whichever is at fault. None for off the grid."""
        mirror = self._centres.mirror(self.index, cell)
        if mirror is None:
            return None
        taken = [end for end in (cell, mirror) if self._claims.owner[end] not in (OPEN, self.index)]
        # Another's core comes first, since it takes no mark to see.
        cores = [end for end in taken if end in self._centres.core_of]
        struck = [end for end in (cell, mirror) if self._claims.struck[self.index] & self.sets.bit[end]]
        return (cores or taken or struck)[0]

    def why_out(self, cell: int) -> Grounds:
        obstacle = self.obstacle(cell)
        if obstacle is None:
            return self.why_symmetric()
        if self._claims.owner[obstacle] in (OPEN, self.index):
            marks = Grounds([lacks(self._owners.variables[obstacle], self.index)])
        else:
            marks = self._owners.why_owned(self._claims, [obstacle])
        return marks if obstacle == cell else marks + self.why_symmetric()

    def hidden(self, cells: int) -> int:
        return cells & self._claims.free

    def unseen(self, cells: int) -> Words | None:
        """Such as "r1c2 and r3c4 have no free mirror in B"."""
        struck = self.sets.set_of(cell for cell in self.sets.cells(self.hidden(cells)) if self.obstacle(cell) == cell)
        unmirrored = self.hidden(cells) & ~struck
        letter = self._owners.letters[self.index]
        clauses = []
        if unmirrored:
            clauses.append(Clause(self.sets.at(unmirrored, BLOCKER), "have", "no free mirror in", letter))
        if struck:
            clauses.append(Clause(self.sets.at(struck, BLOCKER), "be", "ruled out of", letter))
        return Series(clauses) if clauses else None

    def why_no_path(self, cell: int, without: int = 0) -> Grounds:
        if not self.room & self.sets.bit[self.anchor]:
            # A wrong mark has taken its very centre away.
            return self.why_out(self.anchor)
        return super().why_no_path(cell, without)
