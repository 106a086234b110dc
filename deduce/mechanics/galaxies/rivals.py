"""Which galaxies a reader must try on a free cell, and why each can't have it."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import starmap
from typing import NamedTuple

from deduce.engine.argument import Grounds
from deduce.engine.english import MOST_CASES, plural
from deduce.engine.facts import Fact, lacks
from deduce.engine.load import Load
from deduce.engine.state import OPEN
from deduce.engine.words import BLOCKER, TARGET, Clause, Phrase, Place, Series, Words, with_semicolons
from deduce.mechanics.galaxies.areas import FreeAreas
from deduce.mechanics.galaxies.galaxy import Galaxy
from deduce.reasoning.cases import Cases, Marks
from deduce.reasoning.citing import marks_of


class Reasons(NamedTuple):
    sentences: Sequence[Words]
    grounds: Grounds


class _Sieve(Enum):
    """What sets most galaxies aside at a glance."""

    # The cell's mirror would be off the grid.
    FRAME = auto()
    # They have no open border with the free cells round it.
    AREA = auto()
    BOTH = auto()


class _Why(Enum):
    """Why a galaxy that is tried can't have the cell."""

    MIRROR_TAKEN = auto()
    MIRROR_ON_CENTRE = auto()
    MIRROR_ON_MOON = auto()
    OFF_GRID = auto()
    MIRROR_STRUCK = auto()
    NO_PATH = auto()


class Rivals(Cases[int]):
    """A free cell's cases are the galaxies that neither the printed puzzle nor the walls round it set aside."""

    def __init__(self, areas: FreeAreas, cell: int) -> None:
        self._owners = owners = areas.layers.owners
        self._areas = areas
        self._centres = centres = owners.centres
        self._claims = claims = owners.claims(areas.state)
        self._cell = cell
        self._area, self._bordering, self._walled_off = areas.around(cell)
        on_grid = centres.mirroring(cell)
        both = on_grid.intersection(self._bordering)
        # One sieve is easier to check than two, so it is worth one more case.
        if len(self._bordering) <= min(len(on_grid), len(both) + 1):
            self._sieve, self._tried = _Sieve.AREA, self._bordering
        elif len(on_grid) <= len(both) + 1:
            self._sieve, self._tried = _Sieve.FRAME, sorted(on_grid)
        else:
            self._sieve, self._tried = _Sieve.BOTH, sorted(both)
        bit = centres.bit[cell]
        offered = [galaxy for galaxy in self._tried if centres.windows[galaxy] & bit]
        self._struck = [galaxy for galaxy in offered if claims.struck[galaxy] & bit]
        if len(offered) <= MOST_CASES:
            # A mirror that is taken is easier to check than an old note.
            self._struck = [galaxy for galaxy in self._struck if claims.owner[self._mirror(galaxy)] in (OPEN, galaxy)]
        super().__init__(areas.state, [galaxy for galaxy in offered if galaxy not in self._struck])

    def _mirror(self, galaxy: int) -> int:
        """The cell's mirror in a galaxy that has it on the grid."""
        _, mirror = self._centres.pair(galaxy, self._cell)
        return mirror

    def weight(self, case: int) -> int:
        """A galaxy that has a free mirror but no path takes two looks: at the mirror, and then along the way."""
        bit = self._centres.bit[self._cell]
        return 2 if self._claims.allowed(case) & bit and not self._claims.reach(case) & bit else 1

    def load(self) -> Load:
        """Those that the printed puzzle rules out are read too, and a far mirror is harder to find than a near one."""
        return Load(cases=len(self._tried), distance=self._centres.furthest(self._tried, self._cell))

    def subject(self) -> Place:
        return self._centres.grid.at([self._cell], TARGET)

    def marks(self, case: int) -> Marks:
        return {self._owners.variables[self._cell]: 1 << case}

    def doing(self, cases: Sequence[int]) -> Words:
        return Phrase("be in", self._owners.lettered(cases, "or"))

    def _galaxy(self, index: int) -> Galaxy:
        return Galaxy(self._owners, self.state, index)

    def _why(self, index: int) -> _Why:
        galaxy = self._galaxy(index)
        if galaxy.room & self._centres.bit[self._cell]:
            return _Why.NO_PATH
        obstacle = galaxy.obstacle(self._cell)
        if obstacle is None:
            return _Why.OFF_GRID
        if obstacle in self._centres.core_of:
            is_centre = self._centres.core_of[obstacle] in self._centres.galaxies
            return _Why.MIRROR_ON_CENTRE if is_centre else _Why.MIRROR_ON_MOON
        return _Why.MIRROR_STRUCK if self._claims.owner[obstacle] in (OPEN, index) else _Why.MIRROR_TAKEN

    def _why_not(self, index: int) -> Grounds:
        galaxy = self._galaxy(index)
        if galaxy.room & self._centres.bit[self._cell]:
            return galaxy.why_no_path(self._cell)
        return galaxy.why_out(self._cell)

    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        """A mirror that is off the grid needs no citation: the board never offered the cell to that galaxy."""
        centres = self._centres
        parts = [Grounds(lacks(self._owners.variables[self._cell], index) for index in self._struck)]
        if self._sieve is _Sieve.FRAME:
            return Grounds.of(parts)
        # A galaxy must come into the cell's area from a cell of its own on the rim.
        shut_out = [index for index in centres.galaxies_at[self._cell] if index not in self._bordering]
        rim = centres.beside(self._area)
        parts += [
            self._owners.why_owned(self._claims, centres.cells(rim)),
            Grounds(rules=map(centres.connection, shut_out)),
        ]
        for index in self._walled_off:
            if index in shut_out:
                parts.append(Grounds(self._areas.walls(self._claims.held[index] & rim, self._area)))
                parts.append(self._why_walled(index))
        return Grounds.of(parts)

    def _why_walled(self, index: int) -> Grounds:
        """The search for an owner reads no walls, so the marks behind them are cited too."""
        can_reach = self._claims.reach(index) & self._centres.bit[self._cell]
        return Grounds() if can_reach else self._why_not(index)

    def all_but(self, kept: Sequence[int]) -> Reasons:
        """Why no other galaxy can have the cell."""
        named = self._in_sight()
        walled = [index for index in named if index in self._walled_off and self._is_offered(index)]
        if self._sieve is _Sieve.FRAME:
            walled = []
        is_long = len(named) > MOST_CASES
        listed = self.cases if is_long else named
        against = self.ruling_out([index for index in listed if index not in (*kept, *self._struck, *walled)])
        grounds = self.grounds(()) + against.grounds
        opening = self._sieved(Phrase(self.subject(), marks_of(grounds, BLOCKER)), listed)
        if is_long:
            opening = Phrase(opening, self._left_out(named, walled))
        else:
            for galaxies, how in ((walled, "walled off"), (self._struck, "ruled out")):
                if galaxies:
                    opening = Phrase(opening, ", and", Clause(self._owners.lettered(galaxies), "be", how))
        return Reasons([opening, *against.sentences], grounds)

    def _is_offered(self, index: int) -> bool:
        return bool(self._centres.windows[index] & self._centres.bit[self._cell])

    def _in_sight(self) -> list[int]:
        """Those that the sieve leaves to the eye. A wall that no step cites is not drawn, so it sets none aside."""
        if self._sieve is _Sieve.FRAME:
            return self._tried
        touching = {*self._tried, *self._walled_off}
        return sorted(touching if self._sieve is _Sieve.AREA else touching & self._centres.mirroring(self._cell))

    def _left_out(self, named: Sequence[int], walled: Sequence[int]) -> Words | None:
        """Why some of the galaxies in sight are not cases."""
        has_more = not all(map(self._is_offered, named))
        printed = (
            "mirroring it off the grid or onto a centre" if self._sieve is _Sieve.AREA else "mirroring it onto a centre"
        )
        marked = ["walled off" if walled else None, "ruled out" if self._struck else None]
        reasons = Series([*marked, printed if has_more else None], "or")
        return Phrase(", apart from any", reasons) if reasons.parts else None

    def _sieved(self, cell: Words, listed: Sequence[int]) -> Words:
        only = Phrase("only", self._owners.lettered(listed), is_plural=len(listed) > 1) if listed else "no galaxy"
        if self._sieve is _Sieve.FRAME:
            return Phrase(cell, "has a mirror on the grid in", only)
        area = cell if self._area.bit_count() == 1 else Phrase("the free area round", cell)
        if self._sieve is _Sieve.AREA:
            return Clause(only, "touch", area)
        return Clause(only, "touch", area, "with its mirror on the grid")

    def ruling_out(self, galaxies: Sequence[int]) -> Reasons:
        """For galaxies that can't have the cell. It has one sentence, or none if there are none."""
        failing: dict[_Why, list[int]] = {why: [] for why in _Why}
        for index in galaxies:
            failing[self._why(index)].append(index)
        clauses = [self._no_mirror(why, failing[why]) for why in _Why if failing[why] and why is not _Why.NO_PATH]
        stopped: dict[Words | None, list[int]] = {}
        for index in failing[_Why.NO_PATH]:
            galaxy = self._galaxy(index)
            stopped.setdefault(galaxy.unseen(galaxy.step(galaxy.fenced_side(self._cell))), []).append(index)
        clauses += starmap(self._no_path, stopped.items())
        grounds = Grounds.of(self._why_not(index) for index in galaxies if index in self.cases)
        return Reasons([with_semicolons(clauses)] if clauses else [], grounds)

    def _no_mirror(self, why: _Why, galaxies: Sequence[int]) -> Words:
        mirror = Phrase(f"its {plural(len(galaxies), 'mirror')}", is_plural=len(galaxies) > 1)
        lettered = Phrase(mirror, "in", self._owners.lettered(galaxies))
        if why is _Why.OFF_GRID:
            return Clause(lettered, "be", "off the grid")
        if why is _Why.MIRROR_ON_CENTRE:
            touched = list(dict.fromkeys(self._centres.core_of[self._mirror(galaxy)] for galaxy in galaxies))
            return Clause(lettered, "touch", plural(len(touched), "centre"), self._owners.lettered(touched))
        if why is _Why.MIRROR_ON_MOON:
            return Clause(lettered, "be", plural(len(galaxies), "a moon", "moons"))
        cells = Series(self._centres.grid.at([self._mirror(galaxy)], BLOCKER) for galaxy in galaxies)
        return Clause(Phrase(lettered, "(", cells, ")"), "be", "taken" if why is _Why.MIRROR_TAKEN else "ruled out")

    def _no_path(self, unseen: Words | None, galaxies: Sequence[int]) -> Words:
        name = self._owners.lettered(galaxies)
        if unseen is None:
            return Clause(name, "be", "fenced off by other galaxies")
        return Phrase(Clause(name, "be", "blocked"), ", as", unseen)
