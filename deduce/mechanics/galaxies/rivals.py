"""Why all galaxies but a few can't have a cell."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from deduce.engine.argument import Grounds
from deduce.engine.english import plural
from deduce.engine.state import OPEN, State
from deduce.engine.words import BLOCKER, TARGET, Clause, Phrase, Series, Words
from deduce.mechanics.galaxies.galaxy import Galaxy
from deduce.mechanics.galaxies.owners import Owners
from deduce.reasoning.reach import marks_of

_MOST_NAMED = 5


class Reasons(NamedTuple):
    sentences: Sequence[Words]
    grounds: Grounds


class _Why(Enum):
    """Why a galaxy can't have a cell."""

    MIRROR_TAKEN = auto()
    NO_PATH = auto()
    STRUCK = auto()
    OFF_GRID = auto()


class Rivals:
    """The galaxies that might want a free cell, other than those `kept`. Of many, only the nearest are named."""

    def __init__(self, owners: Owners, state: State, cell: int, kept: Sequence[int]) -> None:
        self._owners = owners
        self._centres = centres = owners.centres
        self._claims = claims = owners.claims(state)
        self._cell = cell
        self._kept = kept
        # A galaxy must come into the cell's area of free cells from a cell of its own on the rim.
        self._rim = centres.cells(centres.beside(centres.flood(centres.bit[cell], claims.free)))
        self._bordering = sorted({claims.owner[other] for other in self._rim}.intersection(centres.galaxies))
        self._uses_rim = len(self._bordering) <= _MOST_NAMED or len(self._bordering) < len(centres.galaxies_at[cell])
        tried = set(self._bordering if self._uses_rim else centres.galaxies).difference(kept)
        self._failing: dict[_Why, list[Galaxy]] = {why: [] for why in _Why}
        for index in sorted(sorted(tried), key=self._distance):
            galaxy = Galaxy(owners, state, index)
            self._failing[self._why(galaxy)].append(galaxy)

    def _distance(self, galaxy: int) -> int:
        y, x = self._centres.points[galaxy]
        row, column = self._centres.grid.locate(self._cell)
        return abs(y - 2 * row) + abs(x - 2 * column)

    def _why(self, galaxy: Galaxy) -> _Why:
        if galaxy.room & self._centres.bit[self._cell]:
            return _Why.NO_PATH
        obstacle = galaxy.obstacle(self._cell)
        if obstacle is None:
            return _Why.OFF_GRID
        return _Why.STRUCK if obstacle == self._cell or self._claims.owner[obstacle] == OPEN else _Why.MIRROR_TAKEN

    def grounds(self) -> Grounds:
        """A mirror that is off the grid needs no citation: the board never offered the cell to that galaxy."""
        cell, failing = self._cell, self._failing
        parts = [galaxy.why_out(cell) for galaxy in (*failing[_Why.MIRROR_TAKEN], *failing[_Why.STRUCK])]
        parts += [galaxy.why_no_path(cell) for galaxy in failing[_Why.NO_PATH]]
        if self._uses_rim:
            shut_out = sorted(set(self._centres.galaxies_at[cell]).difference(self._bordering, self._kept))
            parts.append(self._owners.why_owned(self._claims, self._rim))
            parts.append(Grounds(rules=map(self._centres.connection, shut_out)))
        return Grounds.of(parts)

    def reasons(self) -> Reasons:
        grounds = self.grounds()
        cell = Phrase(self._centres.grid.at([self._cell], TARGET), marks_of(grounds, BLOCKER))
        if self._uses_rim and sum(map(len, self._failing.values())) < _MOST_NAMED:
            return Reasons([self._who_borders(cell), self._named()], grounds)
        return Reasons([Phrase("try each centre on", cell), self._named(), self._unnamed()], grounds)

    def _who_borders(self, cell: Words) -> Words:
        if not self._bordering:
            return Clause("no galaxy", "can get", "at", cell)
        noun = plural(len(self._bordering), "galaxy", "galaxies")
        return Clause(Phrase("only", noun, self._owners.lettered(self._bordering)), "can get", "at", cell)

    def _nearest(self, why: _Why) -> list[int]:
        return [galaxy.index for galaxy in self._failing[why][:_MOST_NAMED]]

    def _named(self) -> Words:
        lettered = self._owners.lettered
        clauses: list[Words] = []
        if taken := self._nearest(_Why.MIRROR_TAKEN):
            pairs = (self._centres.pair(galaxy, self._cell) for galaxy in taken)
            mirrors = Series((self._centres.grid.at([mirror], BLOCKER) for _, mirror in pairs), "or")
            are_taken = Clause(Phrase("which", is_plural=len(taken) > 1), "be", "taken")
            clauses.append(Phrase("in", lettered(taken, "or"), "its mirror would be", mirrors, ",", are_taken))
        if 0 < len(off_grid := self._nearest(_Why.OFF_GRID)) < _MOST_NAMED:
            mirror = "it" if taken else "its mirror"
            clauses.append(Phrase("in", lettered(off_grid, "or"), mirror, "would be off the grid"))
        if no_path := self._nearest(_Why.NO_PATH):
            clauses.append(Clause(lettered(no_path), "can't reach", "it through cells with free mirrors"))
        if struck := self._nearest(_Why.STRUCK):
            clauses.append(Clause(lettered(struck), "be", "ruled out already"))
        return Phrase(*(Phrase(clause, ";") for clause in clauses[:-1]), *clauses[-1:])

    def _unnamed(self) -> Words:
        if any(len(galaxies) > _MOST_NAMED for why, galaxies in self._failing.items() if why is not _Why.OFF_GRID):
            far = Phrase("the centres further off", is_plural=True)
            return Clause(far, "have", "no free mirror for it, or no path to it")
        if len(self._failing[_Why.OFF_GRID]) >= _MOST_NAMED:
            where = "round its area" if self._uses_rim else None
            but = Phrase("but", self._owners.lettered(self._kept)) if self._kept else None
            return Phrase("in every other galaxy", where, but, ", its mirror would be off the grid")
        return Clause("no other galaxy", "border", "its area") if self._uses_rim else ""
