"""Which galaxies can get to a cell, and which cells a galaxy can't do without."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate
from operator import ne

from deduce.engine.argument import Account, Argument
from deduce.engine.english import MOST_CASES
from deduce.engine.facts import Fact, has, lacks, value_of, variable_of
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase
from deduce.mechanics.galaxies.areas import FreeAreas
from deduce.mechanics.galaxies.base import OnGalaxies
from deduce.mechanics.galaxies.claims import where
from deduce.mechanics.galaxies.galaxy import Galaxy
from deduce.mechanics.galaxies.mechanic import Galaxies
from deduce.mechanics.galaxies.rivals import Rivals
from deduce.reasoning.cases import Outcome
from deduce.reasoning.citing import marks_of


class OnlyOwner(OnGalaxies):
    """With `needs_path`, a galaxy that has a free mirror for the cell but no path to it is out as well."""

    def __init__(self, needs_path: bool, galaxies: Galaxies) -> None:
        super().__init__(galaxies)
        self._needs_path = needs_path

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        claims = self._owners.claims(state)
        rooms = claims.reaches() if self._needs_path else claims.rooms()
        if uncontested := claims.coverage(rooms).by_one:
            areas = FreeAreas(self._layers, state)
            for galaxy in where(map(uncontested.__and__, rooms)):
                for cell in self._centres.cells(rooms[galaxy] & uncontested):
                    rivals = Rivals(areas, cell)
                    if rivals.are_few:
                        yield Finding([has(self._owners.variables[cell], galaxy)], self._argue, rivals.load())

    def _argue(self, state: State, wanted: Sequence[Fact]) -> Argument:
        [fact] = wanted
        rivals = Rivals(FreeAreas(self._layers, state), self._owners.cell(variable_of(fact)))
        reasons = rivals.all_but([value_of(fact)])
        account = Account(rivals.subject(), reasons.sentences, self._owners.stating(wanted))
        argument = Argument(reasons.grounds, lambda _: account)
        argument.cases = rivals.weighed
        return argument


class CrossingOff(OnGalaxies):
    """Where a cell has more rivals than one step may try, the nearest few are crossed off first."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        claims, centres = self._owners.claims(state), self._centres
        reaches, areas = claims.reaches(), FreeAreas(self._layers, state)
        for cell in centres.cells(claims.coverage(reaches).by_one):
            rivals = Rivals(areas, cell)
            if not rivals.are_few:
                variable = self._owners.variables[cell]
                failing = [galaxy for galaxy in rivals.cases if not reaches[galaxy] & centres.bit[cell]]
                failing = [galaxy for galaxy in failing if state.allows(has(variable, galaxy))]
                failing.sort(key=partial(centres.distance, cell=cell))
                weights = accumulate(map(rivals.weight, failing))
                nearest = [galaxy for galaxy, weight in zip(failing, weights, strict=True) if weight <= MOST_CASES]
                if nearest:
                    yield Finding([lacks(variable, galaxy) for galaxy in sorted(nearest)], self._argue)

    def _argue(self, state: State, wanted: Sequence[Fact]) -> Argument:
        rivals = Rivals(FreeAreas(self._layers, state), self._owners.cell(variable_of(wanted[0])))
        galaxies = [*map(value_of, wanted)]
        reasons = rivals.ruling_out(galaxies)
        result = Clause(rivals.subject(), "can't", rivals.doing(galaxies))
        told = [Phrase(result, ":", *reasons.sentences, marks_of(reasons.grounds, BLOCKER))]
        argument = Argument(
            reasons.grounds, lambda _: Account(rivals.subject(), told, result, link=None), is_one_stroke=True
        )
        argument.cases = sum(map(rivals.weight, galaxies))
        return argument


class OnlyWayHome(OnGalaxies):
    """Unless it looks `far`, it takes only a piece that has a single cell to grow into."""

    is_incremental = False

    def __init__(self, galaxies: Galaxies, far: bool = False) -> None:
        super().__init__(galaxies)
        self._looks_far = far
        # By galaxy: its cells and its reach when it was last looked at, which decide what is found.
        self._shapes = [(0, 0)] * len(self._centres.points)
        self._found: dict[int, list[Finding]] = {}

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        claims = self._owners.claims(state)
        reaches = claims.reaches()
        for index in where(map(ne, reaches, claims.held)):
            shape = claims.held[index], reaches[index]
            if self._shapes[index] != shape:
                is_apart = claims.detached(index) & reaches[index]
                found = [*self._ways_home(self._galaxy(state, index), reaches[index], claims.free)] if is_apart else []
                self._shapes[index], self._found[index] = shape, found
            yield from self._found[index]

    def _ways_home(self, galaxy: Galaxy, reach: int, free: int) -> Iterator[Finding]:
        """A galaxy that lacks a cell lacks its mirror too, so the two may be the only doors between them."""
        centres = self._centres
        for cell in centres.cells(reach & free):
            door = centres.bit[cell]
            for doors in (door, centres.set_of(centres.pair(galaxy.index, cell))):
                if doors & ~free or not (stranded := galaxy.stranded(without=doors) & reach):
                    continue
                piece = centres.cell(stranded)
                if self._looks_far or not galaxy.flood(centres.bit[piece], reach & ~door) & free:
                    argue = partial(self._argue, galaxy.index, piece, door, doors)
                    yield Finding(galaxy.joining(door), argue, Load(distance=centres.distance(galaxy.index, cell)))
                    break

    def _argue(self, index: int, piece: int, door: int, doors: int, state: State, _: Sequence[Fact]) -> Argument:
        galaxy = self._galaxy(state, index)
        if doors == door:
            reason = galaxy.only_way_in(piece, door)
        else:
            either = Phrase(self._centres.at(door, TARGET), "or its mirror", self._centres.at(doors ^ door, PATTERN))
            words, grounds = galaxy.only_way_in(piece, doors, either)
            reason = Outcome(words, grounds + galaxy.why_symmetric())
        result = Clause(self._centres.at(door, TARGET), "be", "in", galaxy.place())
        # A reason that ends in "since ..." has no room for a "so".
        is_plain = not galaxy.hidden(galaxy.step(galaxy.fenced_side(piece, doors)) & ~doors)
        account = Account(galaxy.place(), [reason.words], result, "so" if is_plain else "hence")
        return Argument(reason.grounds, lambda _: account)
