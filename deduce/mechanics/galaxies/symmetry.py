"""The first steps: cores and mirrors."""

from collections.abc import Iterator, Sequence
from functools import partial
from operator import ne

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import plural
from deduce.engine.facts import Fact, has, lacks, value_of, variable_of
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Place, Series
from deduce.mechanics.galaxies.base import OnGalaxies
from deduce.mechanics.galaxies.claims import where
from deduce.reasoning.citing import marks_of


class CoreCells(OnGalaxies):
    def units(self) -> Sequence[Sequence[int]]:
        return [[self._owners.variables[cell] for cell in self._centres.core_of]]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        facts = (has(self._owners.variables[cell], galaxy) for cell, galaxy in self._centres.core_of.items())
        if news := [fact for fact in facts if state.is_news(fact) and state.allows(fact)]:
            yield Finding(news, lambda state, wanted: Argument(Grounds(), self._account))

    def _account(self, shown: Sequence[Fact]) -> Account:
        galaxy = value_of(shown[0])
        own = [variable_of(fact) for fact in shown if value_of(fact) == galaxy]
        example = Clause(self._owners.galaxy(galaxy), "have", self._owners.at(own, TARGET))
        result = Phrase(example, ", and so on" if len(own) < len(shown) else None)
        reason = Phrase("each centre owns the cells that it touches:", result)
        return Account(Place("the centres", PATTERN, is_plural=True), [reason], result, link=None)


class MirrorCell(OnGalaxies):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        claims = self._owners.claims(state)
        for galaxy in where(map(ne, claims.held, claims.mirrored)):
            if cells := self._centres.cells(claims.mirrored[galaxy] & claims.free & ~claims.struck[galaxy]):
                yield Finding([has(self._owners.variables[cell], galaxy) for cell in cells], self._argue)

    def _argue(self, state: State, wanted: Sequence[Fact]) -> Argument:
        owners, galaxy = self._owners, value_of(wanted[0])
        subject = owners.galaxy(galaxy)

        def source(fact: Fact) -> int:
            _, mirror = self._centres.pair(galaxy, owners.cell(variable_of(fact)))
            return owners.variables[mirror]

        def account(shown: Sequence[Fact]) -> Account:
            held = Series(owners.at([source(fact)], PATTERN) for fact in shown)
            mirrors = Series(owners.at([variable_of(fact)], TARGET) for fact in shown)
            result = Clause(subject, "take", plural(len(shown), "its mirror,", "their mirrors,"), mirrors)
            gist = Clause(subject, "take", mirrors, "by symmetry")
            return Account(subject, [Clause(subject, "have", held)], result, gist=gist)

        premises = [has(source(fact), galaxy) for fact in wanted]
        return Argument(Grounds(premises, rules=[self._centres.symmetry(galaxy)]), account)


class MirrorBar(OnGalaxies):
    """Where a player draws no walls, it is the cells beside a galaxy that are marked as out of it."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        claims, centres = self._owners.claims(state), self._centres
        for galaxy in centres.galaxies:
            unmarked = claims.free & centres.windows[galaxy] & ~claims.struck[galaxy]
            if near := centres.beside(claims.held[galaxy]) & unmarked:
                for cell in centres.cells(near & ~claims.allowed(galaxy)):
                    yield Finding([lacks(self._owners.variables[cell], galaxy)], partial(self._argue, cell, galaxy))

    def _argue(self, cell: int, index: int, state: State, wanted: Sequence[Fact]) -> Argument:
        galaxy = self._galaxy(state, index)
        subject, grounds = galaxy.place(), galaxy.why_out(cell)
        _, mirror = self._centres.pair(index, cell)
        target = self._grid.at([cell], TARGET)
        reason = Clause(subject, "can't have", self._grid.at([mirror], BLOCKER), marks_of(grounds, BLOCKER))
        result = Clause(subject, "can't have", "its mirror,", target)
        account = Account(subject, [reason], result, gist=Clause(subject, "can't have", target, "by symmetry"))
        return Argument(grounds, lambda _: account)
