"""What goes wrong at a glance when a ring's blocks are drawn in one way."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from deduce.engine.argument import Grounds
from deduce.engine.facts import Fact
from deduce.engine.state import State
from deduce.engine.words import CASE, PATTERN, Clause, Phrase, Place, Series, Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.runs.rings import RingClue, Rings, misfit
from deduce.reasoning.blocks.packing import FILLED
from deduce.reasoning.blocks.ring import shared
from deduce.reasoning.cases import Outcome
from deduce.reasoning.citing import needed, pencilled
from deduce.reasoning.requirements.requirement import recast
from deduce.reasoning.terms.areas import Connected
from deduce.reasoning.terms.term import Masks
from deduce.reasoning.terms.tests import ALWAYS, AnyOf, Is

# A rule that reads more cells than this is not checked at a glance.
_MOST_READ = 6
# A dead end is looked for within so many cells of the clue; or, by one who looks a move ahead, so many.
_NEAR, _FAR = 3, 6
# So many rules may force marks on the way to a fault.
_MOST_KNOCKS = 2


class _Supposing:
    def __init__(self, candidates: Masks, supposed: Mapping[int, int]) -> None:
        self._candidates = candidates
        self._supposed = supposed

    def __getitem__(self, variable: int) -> int:
        return self._candidates[variable] & self._supposed.get(variable, -1)


class Hazard(ABC):
    """Something near a ring that a few marks can spoil."""

    demand: Demand
    name: Place
    variables: Sequence[int]
    # How many cases it counts for.
    weight = 1

    @abstractmethod
    def is_met(self, masks: Masks) -> bool: ...

    @abstractmethod
    def words(self, masks: Masks) -> Words: ...

    def grounds(self, masks: Masks) -> Grounds:
        return self.demand.grounds

    def forces(self, masks: Masks) -> dict[int, int]:
        """What is left to some variables if it is not to be met."""
        return {}

    def bystanders_with(self, state: State, supposed: Mapping[int, int]) -> Sequence[int]:
        """Variables whose marks it needs, but which go without saying."""
        return ()

    def outcome(self, state: State, supposed: Mapping[int, int]) -> Outcome:
        """With the fewest marks besides those supposed."""
        domains = state.model.domains

        def keeping(kept: Sequence[int]) -> dict[int, int]:
            masks = {each: state.candidates[each] if each in kept else domains[each] for each in self.variables}
            return {each: mask & supposed.get(each, mask) for each, mask in masks.items()}

        marked = [each for each in self.variables if state.candidates[each] != domains[each]]
        kept = needed(marked, lambda kept: self.is_met(keeping(kept)))
        marks = pencilled(state, kept, [state.candidates[variable] for variable in kept])
        return Outcome(self.words(keeping(kept)), self.grounds(keeping(kept)) + Grounds(marks))

    def is_met_with(self, state: State, supposed: Mapping[int, int]) -> bool:
        return self.is_met(_Supposing(state.candidates, supposed))


class BrokenRule(Hazard):
    def __init__(self, clue: RingClue, demand: Demand) -> None:
        self._clue = clue
        self.demand = demand
        self.name = clue.rules.names.subject(demand.subject)
        self.variables = demand.whole.variables

    def forces(self, masks: Masks) -> dict[int, int]:
        test = self.demand.whole
        left = [part for part in test.tests if part.truth(masks) is not False] if isinstance(test, AnyOf) else []
        if len(left) == 1 and isinstance(last := left[0], Is) and not last.truth(masks):
            return {last.variable: last.mask}
        return {}

    def is_met(self, masks: Masks) -> bool:
        return self.demand.whole.truth(masks) is False

    def words(self, masks: Masks) -> Words:
        names, test = self._clue.rules.names, self.demand.whole
        subject = self.name
        parts = [part for part in test.tests if isinstance(part, Is)] if isinstance(test, AnyOf) else []
        cells = {cell for part in parts for cell in self._clue.rules.board.cells_of(part.variable)}
        is_whole = len(parts) == len(self.variables) and cells == {*self.demand.subject.cells}
        if is_whole and len(cells) == len(parts) and len({part.mask for part in parts}) == 1:
            banned = self._clue.being(parts[0].variable, parts[0].domain & ~parts[0].mask, len(parts))
            return Clause(subject, "be", "all", banned)
        return Phrase(Clause(subject, "break", "a rule"), "(", names.saying(self.demand.rule), ")")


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


class DeadEnd(Hazard):
    """Cells that must be connected: some in or by the ring are shut in, and another close by is left outside."""

    def __init__(self, clue: RingClue, demand: Demand, connected: Connected, near: int) -> None:
        self._clue = clue
        self.demand = demand
        self._tests = connected.area.tests
        grid, centre = clue.grid, clue.demand.subject.cells[0]
        row, column = grid.locate(centre)
        steps = range(-near, near + 1)
        # The furthest come first, so that their marks are the first to be left out of a reason.
        offsets = sorted(product(steps, steps), key=lambda offset: -sum(map(abs, offset)))
        around = (grid.cell_at(row + down, column + right) for down, right in offsets)
        self._near = {cell: self._tests.get(cell) for cell in around if cell is not None}
        self._ring = [cell for cell in clue.cells if cell is not None]
        self._beside = {cell: grid.neighbours(cell) for cell in self._near}
        self.variables = [*dict.fromkeys(each for test in self._near.values() if test for each in test.variables)]

    def _truth(self, cell: int, masks: Masks) -> bool | None:
        test = self._near[cell]
        return test.truth(masks) if test else False

    def _flood(self, start: int, masks: Masks) -> tuple[set[int], bool]:
        """Cells that it could be joined to, and whether those are all: they are not if they lead out of sight."""
        pocket, waiting = {start}, [start]
        while waiting:
            for other in self._beside[waiting.pop()]:
                if other not in self._near:
                    return pocket, False
                if other not in pocket and self._truth(other, masks) is not False:
                    pocket.add(other)
                    waiting.append(other)
        return pocket, True

    def _parted(self, masks: Masks) -> tuple[int, int] | None:
        """A cell that is shut in, and one that it can't reach."""
        tried: set[int] = set()
        for start in self._ring:
            if start in tried or not self._truth(start, masks):
                continue
            pocket, is_shut = self._flood(start, masks)
            tried |= pocket
            for other in self._near if is_shut else ():
                if other not in pocket and self._truth(other, masks):
                    return start, other
        return None

    def is_met(self, masks: Masks) -> bool:
        return self._parted(masks) is not None

    def words(self, masks: Masks) -> Words:
        parted = self._parted(masks)
        assert parted
        return Clause(self._clue.grid.at(parted[:1], PATTERN), "be", "cut off from the rest")

    def bystanders_with(self, state: State, supposed: Mapping[int, int]) -> Sequence[int]:
        """It does not matter which cell is left outside."""
        parted = self._parted(_Supposing(state.candidates, supposed))
        return self._tests[parted[1]].variables if parted and len(supposed) > 1 else ()


class _Knock(NamedTuple):
    forcer: Hazard
    variable: int
    mask: int


def _after(masks: Masks, knocks: Sequence[_Knock]) -> Masks:
    return _Supposing(masks, {knock.variable: knock.mask for knock in knocks})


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
        knocks = [_Knock(forcer, *mark) for forcer in self._forcers for mark in forcer.forces(masks).items()]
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
            clauses.append(Phrase(recast(self._model.stating(facts), CASE), "(for", forcer.name, ")"))
        return Phrase(Series(clauses), ", and then" if clauses else None, target.words(_after(masks, knocks)))

    def _facts(self, knock: _Knock) -> list[Fact]:
        return Is(knock.variable, knock.mask, self._model.domains[knock.variable]).facts(True)


def hazards_round(rules: WrittenRules, reads_rings: bool, looks_ahead: bool) -> Iterator[tuple[RingClue, list[Hazard]]]:
    """For each ring, the simplest first."""
    rings = rules.shape(Rings).clues
    small: dict[int, list[Demand]] = {}
    joined: list[tuple[Demand, Connected]] = []
    own = {ring.demand for ring in rings}
    for demand in rules.demands if rings else ():
        if isinstance(demand.test, Connected) and demand.guard is ALWAYS:
            joined.append((demand, demand.test))
        elif demand not in own and len(demand.whole.variables) <= _MOST_READ:
            for variable in demand.whole.variables:
                small.setdefault(variable, []).append(demand)
    rings_at: dict[int, list[RingClue]] = {}
    for ring in rings if reads_rings else ():
        for variable in ring.watched if ring.demand.guard is ALWAYS else ():
            rings_at.setdefault(variable, []).append(ring)

    def touching(ring: RingClue, variables: Sequence[int]) -> list[Hazard]:
        demands = dict.fromkeys(demand for variable in variables for demand in small.get(variable, ()))
        others = dict.fromkeys(other for each in variables for other in rings_at.get(each, ()) if other is not ring)
        return [*(BrokenRule(ring, demand) for demand in demands), *map(SpoiltRing, others)]

    for ring in rings:
        close = touching(ring, ring.watched)
        dead_ends = [DeadEnd(ring, demand, connected, _FAR if looks_ahead else _NEAR) for demand, connected in joined]
        hazards = sorted([*close, *dead_ends], key=lambda hazard: isinstance(hazard, SpoiltRing))
        if looks_ahead:
            further = touching(ring, [variable for hazard in close for variable in hazard.variables])
            hazards.append(KnockOn(ring, close, [*further, *dead_ends]))
        yield ring, hazards
