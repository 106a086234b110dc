"""What goes wrong at a glance when a ring's blocks are drawn in one way."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.engine.argument import Grounds
from deduce.engine.facts import Fact
from deduce.engine.words import CASE, Clause, Phrase, Series, Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.groups.land import is_simple
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.runs.hazards import Hazard, Supposing
from deduce.mechanics.written.runs.ring_cuts import DeadEnd, Severed
from deduce.mechanics.written.runs.rings import RingClue, Rings, misfit
from deduce.reasoning.blocks.packing import FILLED
from deduce.reasoning.blocks.ring import shared
from deduce.reasoning.citing import needed
from deduce.reasoning.indexes import by_each
from deduce.reasoning.requirements.requirement import recast
from deduce.reasoning.terms.areas import Connected
from deduce.reasoning.terms.term import Masks
from deduce.reasoning.terms.tests import ALWAYS, AnyOf, Is

# A rule that reads more cells than this is not checked at a glance.
_MOST_READ = 6
# So many rules may force marks on the way to a fault.
_MOST_KNOCKS = 2


class BrokenRule(Hazard):
    def __init__(self, clue: RingClue, demand: Demand) -> None:
        self._clue = clue
        self.demand = demand
        self.name = clue.rules.names.subject(demand.subject)
        self.variables = demand.whole.variables

    def forces(self, masks: Masks) -> dict[int, int]:
        test = self.demand.whole
        left = [part for part in test.tests if part.truth(masks) is not False] if isinstance(test, AnyOf) else []
        if len(left) != 1:
            return {}
        [last] = left
        return {last.variable: last.mask} if isinstance(last, Is) and not last.truth(masks) else {}

    def is_met(self, masks: Masks) -> bool:
        return self.demand.whole.truth(masks) is False

    def words(self, masks: Masks) -> Words:
        names, test = self._clue.rules.names, self.demand.whole
        parts = [part for part in test.tests if isinstance(part, Is)] if isinstance(test, AnyOf) else []
        cells = {cell for part in parts for cell in self._clue.rules.board.cells_of(part.variable)}
        is_whole = len(parts) == len(self.variables) and cells == {*self.demand.subject.cells}
        if is_whole and len(cells) == len(parts) and len({part.mask for part in parts}) == 1:
            banned = self._clue.being(parts[0].variable, parts[0].domain & ~parts[0].mask, len(parts))
            return Clause(self.name, "be", "all", banned)
        return Phrase(Clause(self.name, "break", "a rule"), "(", names.saying(self.demand.rule), ")")


class SpoiltRing(Hazard):
    def __init__(self, other: RingClue) -> None:
        self._other = other
        self.demand = other.demand
        self.name = other.name
        self.variables = other.watched

    def forces(self, masks: Masks) -> dict[int, int]:
        picture = self._other.picture(masks)
        signs = enumerate(shared(self._other.fits(picture)))
        news = [(place, sign == FILLED) for place, sign in signs if sign != picture[place]]
        return {self._other.open_tests[place].variable: self._other.mask(place, is_filled) for place, is_filled in news}

    def is_met(self, masks: Masks) -> bool:
        return not self._other.fits(self._other.picture(masks))

    def words(self, masks: Masks) -> Words:
        return misfit(self._other, self._other.picture(masks))


class _Knock(NamedTuple):
    forcer: Hazard
    variable: int
    mask: int


def _after(masks: Masks, knocks: Sequence[_Knock]) -> Masks:
    return Supposing(masks, {knock.variable: knock.mask for knock in knocks})


class KnockOn(Hazard):
    """One or two of the `forcers` each force some marks at once, and those run into one of the `targets`."""

    # A step has room for one of these, and no more.
    weight = 4

    def __init__(self, clue: RingClue, forcers: Sequence[Hazard], targets: Sequence[Hazard]) -> None:
        self._model = clue.model
        self._forcers = forcers
        self._targets = {target: {*target.variables} for target in targets}
        self.variables = [*dict.fromkeys(each for hazard in (*forcers, *targets) for each in hazard.variables)]

    def _chain(self, masks: Masks) -> tuple[list[_Knock], Hazard] | None:
        knocks = [
            _Knock(forcer, variable, mask)
            for forcer in self._forcers
            for variable, mask in forcer.forces(masks).items()
        ]
        # Of two that would force one cell, the first is followed.
        knocks = [*{knock.variable: knock for knock in reversed(knocks)}.values()]
        for target, variables in self._targets.items():
            near = [knock for knock in knocks if knock.variable in variables]
            if near and target.is_met(_after(masks, near)):
                kept = needed(near, partial(self._meets, target, masks))
                if len({knock.forcer for knock in kept}) <= _MOST_KNOCKS:
                    return kept, target
        return None

    def _meets(self, target: Hazard, masks: Masks, knocks: Sequence[_Knock]) -> bool:
        return target.is_met(_after(masks, knocks))

    def is_met(self, masks: Masks) -> bool:
        return self._chain(masks) is not None

    def grounds(self, masks: Masks) -> Grounds:
        chain = self._chain(masks)
        assert chain
        knocks, target = chain
        return Grounds.of([*(knock.forcer.grounds(masks) for knock in knocks), target.grounds(masks)])

    def words(self, masks: Masks) -> Words:
        chain = self._chain(masks)
        assert chain
        knocks, target = chain
        clauses = []
        for forcer in dict.fromkeys(knock.forcer for knock in knocks):
            facts = [fact for knock in knocks if knock.forcer is forcer for fact in self._facts(knock)]
            clauses.append(Phrase(recast(self._model.stating(facts), CASE), "(", forcer.purpose(), ")"))
        return Phrase(Series(clauses), ", and then" if clauses else None, target.words(_after(masks, knocks)))

    def _facts(self, knock: _Knock) -> list[Fact]:
        return Is(knock.variable, knock.mask, self._model.domains[knock.variable]).facts(True)


def hazards_round(rules: WrittenRules, reads_rings: bool, looks_ahead: bool) -> Iterator[tuple[RingClue, list[Hazard]]]:
    """For each ring, the simplest first."""
    rings = rules.shape(Rings).clues
    own = {ring.demand for ring in rings}
    glanced: list[Demand] = []
    joined: list[tuple[Demand, Connected]] = []
    for demand in rules.demands if rings else ():
        if isinstance(demand.test, Connected) and demand.guard is ALWAYS:
            joined.append((demand, demand.test))
        elif demand not in own and len(demand.whole.variables) <= _MOST_READ:
            glanced.append(demand)
    small = by_each(glanced, lambda demand: demand.whole.variables)
    read = [ring for ring in rings if reads_rings and ring.demand.guard is ALWAYS]
    rings_at = by_each(read, lambda ring: ring.watched)

    def touching(ring: RingClue, variables: Sequence[int]) -> list[Hazard]:
        demands = dict.fromkeys(demand for variable in variables for demand in small.get(variable, ()))
        others = dict.fromkeys(other for each in variables for other in rings_at.get(each, ()) if other is not ring)
        return [*(BrokenRule(ring, demand) for demand in demands), *map(SpoiltRing, others)]

    for ring in rings:
        close = touching(ring, ring.watched)
        dead_ends = [DeadEnd(ring, demand, connected) for demand, connected in joined]
        hazards = sorted([*close, *dead_ends], key=lambda hazard: isinstance(hazard, SpoiltRing))
        if looks_ahead:
            further = touching(ring, [variable for hazard in close for variable in hazard.variables])
            cuts = [Severed(ring, demand, connected) for demand, connected in joined if is_simple(connected.area)]
            hazards += [*cuts, KnockOn(ring, [*close, *cuts], [*further, *(cuts or dead_ends)])]
        yield ring, hazards
