"""What can go wrong: a cell that its galaxy can't reach, or a free cell that none can."""

from collections.abc import Iterator, Sequence
from functools import partial, reduce
from operator import and_, ne, or_
from typing import NamedTuple

from deduce.engine.argument import Account, Argument
from deduce.engine.facts import Fact
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Words
from deduce.mechanics.galaxies.areas import FreeAreas
from deduce.mechanics.galaxies.claims import Claims, where
from deduce.mechanics.galaxies.galaxy import Galaxy
from deduce.mechanics.galaxies.gaps import Layers
from deduce.mechanics.galaxies.rivals import Reasons, Rivals
from deduce.reasoning.citing import marks_of


class Fault(NamedTuple):
    cell: int
    # None for a free cell.
    owner: int | None


def faults(claims: Claims) -> Iterator[Fault]:
    reaches = claims.reaches()
    for galaxy in where(map(ne, claims.held, map(and_, claims.held, reaches))):
        yield Fault(claims.centres.cell(claims.held[galaxy] & ~reaches[galaxy]), galaxy)
    for cell in claims.centres.cells(claims.free & ~reduce(or_, reaches, 0)):
        yield Fault(cell, None)


def explained(layers: Layers, state: State, fault: Fault) -> Reasons:
    """The first sentence says what is wrong."""
    owners = layers.owners
    cell = owners.grid.at([fault.cell], PATTERN)
    if fault.owner is None:
        rivals = Rivals(FreeAreas(layers, state), fault.cell).all_but(())
        return Reasons([Clause("no galaxy", "can have", cell), *rivals.sentences], rivals.grounds)
    galaxy = Galaxy(owners, state, fault.owner)
    if galaxy.room & owners.centres.bit[fault.cell]:
        cut_off = galaxy.cut_off(fault.cell)
        return Reasons([cut_off.words], cut_off.grounds)
    obstacle, barred = galaxy.obstacle(fault.cell), galaxy.why_out(fault.cell)
    culprit: Words = "it"
    if obstacle is not None and obstacle != fault.cell:
        culprit = Phrase("its mirror", owners.grid.at([obstacle], BLOCKER))
    is_barred = Clause(culprit, "can't be", marks_of(barred, BLOCKER))
    words = Phrase(Clause(cell, "be", "in", galaxy.place()), ", but", is_barred)
    return Reasons([words], galaxy.why_held(owners.centres.bit[fault.cell]) + barred)


class Unreachable(Technique):
    """The clash detector."""

    is_incremental = True

    def __init__(self, layers: Layers) -> None:
        self._layers = layers
        self._owners = layers.owners

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for fault in faults(self._owners.claims(state)):
            yield Finding((), partial(self._argue, fault))

    def _argue(self, fault: Fault, state: State, _: Sequence[Fact]) -> Argument:
        reasons = explained(self._layers, state, fault)
        account = Account(self._owners.grid.at([fault.cell], PATTERN), reasons.sentences)
        return Argument(reasons.grounds, lambda _: account)
