"""Give a galaxy a cell and its mirror, and glance at what that leaves to the others."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, has, lacks, value_of, variable_of
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.words import BLOCKER, CASE, PATTERN, TARGET, Clause, Phrase, Place, Series, Words, Would
from deduce.mechanics.galaxies.base import OnGalaxies
from deduce.mechanics.galaxies.faults import Fault, explained, faults
from deduce.mechanics.galaxies.rivals import Reasons, Rivals
from deduce.reasoning.cases import Outcome
from deduce.reasoning.reach import marks_of


class _Supposing(OnGalaxies):
    is_incremental = False

    def _supposed(self, galaxy: int, cell: int) -> Place:
        return Place(self._grid.name(cell), CASE, (cell,), supposed=(has(self._owners.variables[cell], galaxy),))

    def _outside(self, grounds: Grounds, galaxy: int, cell: int) -> Grounds:
        """What is left to cite of an argument that was made with the cell and its mirror in the galaxy."""
        supposed = [has(self._owners.variables[end], galaxy) for end in self._centres.pair(galaxy, cell)]
        premises = (fact for fact in grounds.premises if fact not in supposed)
        return Grounds(premises, grounds.clues, [*grounds.rules, self._centres.symmetry(galaxy)])

    def _against(self, state: State, galaxy: int, cell: int, fault: Fault) -> Reasons:
        pair = self._centres.pair(galaxy, cell)
        with self._owners.claims(state).trying(galaxy, pair):
            reasons = explained(self._owners, state, fault)
        harm, *details = map(Would, reasons.sentences)
        taken, mirror = (self._supposed(galaxy, end) for end in pair)
        taking = Phrase("if", self._owners.galaxy(galaxy), "took", taken, ", and so its mirror", mirror, ",", harm)
        return Reasons([taking, *details], self._outside(reasons.grounds, galaxy, cell))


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
                    yield Finding([lacks(self._owners.variables[cell], galaxy)], argue)

    def _argue(self, galaxy: int, cell: int, fault: Fault, state: State, wanted: Sequence[Fact]) -> Argument:
        against = self._against(state, galaxy, cell, fault)
        account = Account(self._grid.at([cell], TARGET), against.sentences, self._owners.stating(wanted))
        return Argument(against.grounds, lambda _: account)


class TwoOwners(_Supposing):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        claims, centres = self._owners.claims(state), self._centres
        reaches = claims.reaches()
        for cell in centres.cells(claims.coverage(reaches).by_two):
            owners = [galaxy for galaxy in centres.galaxies_at[cell] if reaches[galaxy] & centres.bit[cell]]
            yield from self._weigh(state, cell, owners)

    def _weigh(self, state: State, cell: int, owners: list[int]) -> Iterator[Finding]:
        claims, variables = self._owners.claims(state), self._owners.variables
        # For each owner and then each galaxy, the cells that only it could still reach.
        gains = []
        for owner, other in (owners, owners[::-1]):
            with claims.trying(owner, self._centres.pair(owner, cell)):
                fault = next(faults(claims), None)
                reaches = claims.reaches()
                uncontested = claims.coverage(reaches).by_one
            if fault:
                yield Finding([has(variables[cell], other)], partial(self._argue_one, owner, cell, fault))
                return
            gains.append([reach & uncontested for reach in reaches])
        for galaxy, (one_way, other_way) in enumerate(zip(*gains, strict=True)):
            for settled in self._centres.cells(one_way & other_way):
                yield Finding([has(variables[settled], galaxy)], partial(self._argue_both, cell, owners))

    def _choice(self, state: State, cell: int, owners: Sequence[int]) -> Outcome:
        grounds = Rivals(self._owners, state, cell, owners).grounds()
        both = Phrase("only galaxies", self._owners.lettered(sorted(owners)))
        target = self._grid.at([cell], PATTERN)
        return Outcome(Clause(both, "can reach", target, marks_of(grounds, BLOCKER, "with a free mirror")), grounds)

    def _argue_one(self, galaxy: int, cell: int, fault: Fault, state: State, wanted: Sequence[Fact]) -> Argument:
        choice = self._choice(state, cell, [galaxy, value_of(wanted[0])])
        against = self._against(state, galaxy, cell, fault)
        reasons = [choice.words, *against.sentences]
        account = Account(self._grid.at([cell], TARGET), reasons, self._owners.stating(wanted))
        return Argument(choice.grounds + against.grounds, lambda _: account)

    def _argue_both(self, cell: int, owners: list[int], state: State, wanted: Sequence[Fact]) -> Argument:
        [fact] = wanted
        settled, winner = self._owners.cell(variable_of(fact)), value_of(fact)
        choice = self._choice(state, cell, owners)
        mirrors, after = [], Grounds()
        for owner in owners:
            _, mirror = self._centres.pair(owner, cell)
            mirrors.append(self._supposed(owner, mirror))
            with self._owners.claims(state).trying(owner, (cell, mirror)):
                after += self._outside(Rivals(self._owners, state, settled, [winner]).grounds(), owner, cell)
        could_reach = marks_of(after, BLOCKER, "could then reach")
        reasons: list[Words] = [
            Phrase(choice.words, ", and with it they would take", Series(mirrors, "or")),
            Phrase("either way only", self._owners.galaxy(winner), could_reach, self._grid.at([settled], TARGET)),
        ]
        account = Account(self._grid.at([cell], PATTERN), reasons, self._owners.stating(wanted))
        return Argument(choice.grounds + after, lambda _: account)
