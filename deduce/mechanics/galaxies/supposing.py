"""Give a galaxy a cell and its mirror, and glance at what that leaves to the others."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, has, lacks
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.words import CASE, TARGET, Phrase, Place, Would
from deduce.mechanics.galaxies.areas import FreeAreas
from deduce.mechanics.galaxies.base import OnGalaxies
from deduce.mechanics.galaxies.faults import Fault, explained, faults
from deduce.mechanics.galaxies.rivals import Rivals


class _Supposing(OnGalaxies):
    is_incremental = False

    def _supposed(self, galaxy: int, cell: int) -> Place:
        return Place(self._grid.name(cell), CASE, (cell,), supposed=(has(self._owners.variables[cell], galaxy),))

    def _outside(self, grounds: Grounds, galaxy: int, cell: int) -> Grounds:
        """What is left to cite of an argument that was made with the cell and its mirror in the galaxy."""
        supposed = [has(self._owners.variables[end], galaxy) for end in self._centres.pair(galaxy, cell)]
        premises = (fact for fact in grounds.premises if fact not in supposed)
        return Grounds(premises, grounds.clues, [*grounds.rules, self._centres.symmetry(galaxy)])

    def _argue(self, galaxy: int, cell: int, fault: Fault, state: State, wanted: Sequence[Fact]) -> Argument:
        pair = self._centres.pair(galaxy, cell)
        with self._owners.claims(state).trying(galaxy, pair):
            reasons = explained(self._layers, state, fault)
        harm, *details = map(Would, reasons.sentences)
        taken, mirror = (self._supposed(galaxy, end) for end in pair)
        taking = Phrase("if", self._owners.galaxy(galaxy), "took", taken, "and its mirror", mirror, ",", harm)
        name = f"whether {self._owners.name(galaxy)} can have {taken.name}"
        subject, link = self._grid.at([cell], TARGET).called(name), "so" if details else "that can't be, so"
        account = Account(subject, [taking, *details], self._owners.stating(wanted), link)
        return Argument(self._outside(reasons.grounds, galaxy, cell), lambda _: account)


class DoNotCutOff(_Supposing):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        claims, centres = self._owners.claims(state), self._centres
        reaches = claims.reaches()
        ways_home = 0
        for galaxy, reach in enumerate(reaches):
            if reach != claims.held[galaxy] and claims.detached(galaxy):
                ways_home |= reach & claims.free
        for galaxy, reach in enumerate(reaches):
            for cell in centres.cells(reach & ways_home):
                with claims.trying(galaxy, centres.pair(galaxy, cell)):
                    fault = next(faults(claims), None)
                if fault and fault.owner is not None:
                    argue = partial(self._argue, galaxy, cell, fault)
                    load = Load(distance=centres.distance(galaxy, cell))
                    yield Finding([lacks(self._owners.variables[cell], galaxy)], argue, load)


class TwoOwners(_Supposing):
    """A cell that just two galaxies can reach is worth trying in each, since to rule out one settles it."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        claims, centres = self._owners.claims(state), self._centres
        reaches = claims.reaches()
        for cell in centres.cells(claims.coverage(reaches).by_two):
            for galaxy in centres.galaxies_at[cell]:
                if reaches[galaxy] & centres.bit[cell]:
                    yield from self._try(state, galaxy, cell)

    def _try(self, state: State, galaxy: int, cell: int) -> list[Finding]:
        """Of the cells that would have no galaxy, it takes the one with the fewest to try."""
        claims = self._owners.claims(state)
        with claims.trying(galaxy, self._centres.pair(galaxy, cell)):
            areas = FreeAreas(self._layers, state)
            stranded = {fault: Rivals(areas, fault.cell) for fault in faults(claims) if fault.owner is None}
        few = [fault for fault, rivals in stranded.items() if rivals.are_few]
        if not few:
            return []
        fault = min(few, key=lambda fault: stranded[fault].weighed)
        argue = partial(self._argue, galaxy, cell, fault)
        return [Finding([lacks(self._owners.variables[cell], galaxy)], argue, stranded[fault].load())]
