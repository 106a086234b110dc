"""What goes wrong at a glance when a ring's blocks are drawn in one way."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence

from deduce.engine.argument import Grounds
from deduce.engine.state import State
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.runs.rings import RingClue, Rings, misfit
from deduce.reasoning.cases import Outcome
from deduce.reasoning.citing import needed, pencilled
from deduce.reasoning.terms.areas import Connected
from deduce.reasoning.terms.term import Masks
from deduce.reasoning.terms.tests import ALWAYS, AnyOf, Is

# A rule that reads more cells than this is not checked at a glance.
_MOST_READ = 6
# A dead end is looked for within so many cells of the clue.
_NEAR = 3


class _Supposing:
    def __init__(self, candidates: Masks, supposed: Mapping[int, int]) -> None:
        self._candidates = candidates
        self._supposed = supposed

    def __getitem__(self, variable: int) -> int:
        return self._candidates[variable] & self._supposed.get(variable, -1)


class Hazard(ABC):
    """Something near a ring that a few marks can spoil."""

    demand: Demand
    variables: Sequence[int]

    @abstractmethod
    def is_met(self, masks: Masks) -> bool: ...

    @abstractmethod
    def words(self, masks: Masks) -> Words: ...

    def outcome(self, state: State, supposed: Mapping[int, int]) -> Outcome:
        """With the fewest marks besides those supposed."""
        domains = state.model.domains

        def keeping(kept: Sequence[int]) -> dict[int, int]:
            masks = {each: state.candidates[each] if each in kept else domains[each] for each in self.variables}
            return {each: mask & supposed.get(each, mask) for each, mask in masks.items()}

        marked = [each for each in self.variables if state.candidates[each] != domains[each]]
        kept = needed(marked, lambda kept: self.is_met(keeping(kept)))
        marks = pencilled(state, kept, [state.candidates[variable] for variable in kept])
        return Outcome(self.words(keeping(kept)), self.demand.grounds + Grounds(marks))

    def is_met_with(self, state: State, supposed: Mapping[int, int]) -> bool:
        return self.is_met(_Supposing(state.candidates, supposed))


class BrokenRule(Hazard):
    def __init__(self, clue: RingClue, demand: Demand) -> None:
        self._clue = clue
        self.demand = demand
        self.variables = demand.whole.variables

    def is_met(self, masks: Masks) -> bool:
        return self.demand.whole.truth(masks) is False

    def words(self, masks: Masks) -> Words:
        names, test = self._clue.rules.names, self.demand.whole
        subject = names.subject(self.demand.subject)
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
        self.variables = other.watched

    def is_met(self, masks: Masks) -> bool:
        return not self._other.fits(self._other.picture(masks))

    def words(self, masks: Masks) -> Words:
        return misfit(self._other, self._other.picture(masks))


class DeadEnd(Hazard):
    """Cells that must be connected: some in or by the ring are shut in, and another close by is left outside."""

    def __init__(self, clue: RingClue, demand: Demand, connected: Connected) -> None:
        self._clue = clue
        self.demand = demand
        self._tests = connected.area.tests
        grid, centre = clue.grid, clue.demand.subject.cells[0]
        row, column = grid.locate(centre)
        steps = range(-_NEAR, _NEAR + 1)
        around = (grid.cell_at(row + down, column + right) for down in steps for right in steps)
        self._near = {cell: self._tests.get(cell) for cell in around if cell is not None}
        self._ring = [cell for cell in clue.cells if cell is not None]
        self._beside = {cell: grid.neighbours(cell) for cell in self._near}
        self.variables = [*dict.fromkeys(each for test in self._near.values() if test for each in test.variables)]

    def _truth(self, cell: int, masks: Masks) -> bool | None:
        test = self._near[cell]
        return test.truth(masks) if test else False

    def _pocket(self, start: int, masks: Masks) -> list[int] | None:
        """All that it could be joined to, unless that leads out of sight."""
        pocket = [start]
        for cell in pocket:
            for other in self._beside[cell]:
                if other not in self._near:
                    return None
                if other not in pocket and self._truth(other, masks) is not False:
                    pocket.append(other)
        return pocket

    def _parted(self, masks: Masks) -> tuple[int, int] | None:
        """A cell that is shut in, and one that it can't reach."""
        for start in self._ring:
            if self._truth(start, masks) and (pocket := self._pocket(start, masks)):
                for other in self._near:
                    if other not in pocket and self._truth(other, masks):
                        return start, other
        return None

    def is_met(self, masks: Masks) -> bool:
        return self._parted(masks) is not None

    def words(self, masks: Masks) -> Words:
        parted, grid = self._parted(masks), self._clue.grid
        assert parted
        shut, other = parted
        return Clause(grid.at([shut], PATTERN), "be", "cut off from", grid.at([other], BLOCKER))


def hazards_round(rules: WrittenRules, reads_rings: bool) -> Iterator[tuple[RingClue, list[Hazard]]]:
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
    for ring in rings:
        demands = dict.fromkeys(demand for variable in ring.watched for demand in small.get(variable, ()))
        others = dict.fromkeys(other for each in ring.watched for other in rings_at.get(each, ()) if other is not ring)
        hazards: list[Hazard] = [BrokenRule(ring, demand) for demand in demands]
        hazards += [DeadEnd(ring, demand, connected) for demand, connected in joined]
        yield ring, [*hazards, *map(SpoiltRing, others)]
