"""What goes wrong at a glance with a few marks that are only supposed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from deduce.engine.argument import Grounds
from deduce.engine.english import mid_sentence
from deduce.engine.facts import Fact, bits, has, lacks
from deduce.engine.state import State
from deduce.engine.words import Phrase, Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.connection.joins import Join
from deduce.mechanics.written.connection.shape import Connections
from deduce.mechanics.written.groups.growing import faults_in
from deduce.mechanics.written.groups.land import Land
from deduce.mechanics.written.groups.reaching import stranding
from deduce.mechanics.written.groups.shape import Groups
from deduce.mechanics.written.groups.survey import Survey
from deduce.mechanics.written.shape import Shape
from deduce.reasoning.cases import Fault, Marks, Outcome
from deduce.reasoning.citing import needed, pencilled
from deduce.reasoning.terms.areas import Connected, Extent

if TYPE_CHECKING:
    from deduce.mechanics.written.mechanic import WrittenRules

# A demand that reads more than this is not seen at a glance.
_MOST_READ = 5

Check = Callable[["Supposition"], Fault | None]


class Surroundings(Shape):
    """The other rules that a supposed mark may run into. Another shape may add its own `checks`."""

    def __init__(self, rules: "WrittenRules") -> None:
        super().__init__(rules)
        self.checks: list[Check] = []

    @cached_property
    def small(self) -> dict[int, list[Demand]]:
        """The demands that read only a few variables, by each of those."""
        found: dict[int, list[Demand]] = {}
        for demand in self.rules.demands:
            if len(demand.whole.variables) <= _MOST_READ:
                for variable in demand.whole.variables:
                    found.setdefault(variable, []).append(demand)
        return found

    @cached_property
    def joins(self) -> list[tuple[Join, Land]]:
        tests = ((join, join.demand.test) for join in self.rules.shape(Connections).simple_joins)
        return [(join, Land(self.rules, test.area)) for join, test in tests if isinstance(test, Connected)]


class Supposition:
    """The state must not move on while it is in use."""

    def __init__(self, rules: "WrittenRules", state: State, marks: Marks) -> None:
        self._rules = rules
        self._around = rules.shape(Surroundings)
        self.state = state
        self.marks = {variable: mask for variable, mask in marks.items() if state.candidates[variable] & ~mask}
        self.candidates = state.candidates.copy()
        for variable, mask in self.marks.items():
            self.candidates[variable] &= mask

    def adding(self, marks: Marks) -> "Supposition":
        more = {variable: mask & self.marks.get(variable, mask) for variable, mask in marks.items()}
        return Supposition(self._rules, self.state, self.marks | more)

    def _nearby(self) -> Iterable[Demand]:
        return dict.fromkeys(demand for variable in self.marks for demand in self._around.small.get(variable, ()))

    def why(self, variables: Iterable[int]) -> Grounds:
        """The real marks on them."""
        chosen = [*variables]
        return Grounds(pencilled(self.state, chosen, [self.state.candidates[variable] for variable in chosen]))

    def stating(self, marks: Marks) -> Words:
        facts: list[Fact] = []
        for variable, mask in marks.items():
            if mask.bit_count() == 1:
                facts.append(has(variable, mask.bit_length() - 1))
            else:
                facts += [lacks(variable, value) for value in bits(self.state.model.domains[variable] & ~mask)]
        return self.state.model.stating(facts)

    @cached_property
    def forced(self) -> dict[int, tuple[int, Demand]]:
        """For each variable that one small demand then narrows: what is left to it, and that demand."""
        candidates, found = self.candidates, {}
        for demand in self._nearby():
            for variable in demand.whole.variables:
                own = candidates[variable]
                if own.bit_count() > 1:
                    kept = 0
                    for value in bits(own):
                        candidates[variable] = 1 << value
                        kept |= 0 if demand.whole.truth(candidates) is False else 1 << value
                    candidates[variable] = own
                    if kept and kept != own:
                        found[variable] = kept, demand
        return found

    def with_forced(self, variables: Iterable[int]) -> "Supposition":
        return self.adding({variable: self.forced[variable][0] for variable in variables})

    def forcing(self, variables: Sequence[int]) -> Outcome:
        """That those of the `forced` variables are."""
        demands = [self.forced[variable][1] for variable in variables]
        grounds = Grounds.of(demand.grounds + self.why(demand.whole.variables) for demand in demands)
        return Outcome(self.stating({variable: self.forced[variable][0] for variable in variables}), grounds)

    def fault_once_forced(self, check: Check) -> Fault | None:
        """One that shows when the `forced` marks are made too."""
        if self.forced and check(self.with_forced(self.forced)):
            return partial(self._through_forced, check)
        return None

    def _through_forced(self, check: Check) -> Outcome:
        forced = needed(self.forced, lambda rest: check(self.with_forced(rest)) is not None)
        fault = check(self.with_forced(forced))
        assert fault
        return followed_by(self.forcing(forced), fault()) if forced else fault()

    def fault(self) -> Fault | None:
        """With any rule."""
        return next(filter(None, self._faults()), None)

    def _faults(self) -> Iterator[Fault | None]:
        for demand in self._nearby():
            if demand.whole.truth(self.candidates) is False:
                yield partial(self._breaking, demand)
        for check in self._around.checks:
            yield check(self)
        for join, land in self._around.joins:
            if join.is_broken(*(extent := self.extent(land))):
                yield partial(self._cutting, join, land, extent)
        for survey in self.surveys:
            yield from faults_in(self.state, survey)
            yield stranding(self.state, survey)

    def extent(self, land: Land) -> Extent:
        sure, possible = land.area.extent(self.state.candidates)
        for variable in self.marks.keys() & land.cell_of.keys():
            cell = land.cell_of[variable]
            verdict = land.tests[cell].truth(self.candidates)
            if verdict:
                sure |= land.sets.bit[cell]
            elif verdict is False:
                possible &= ~land.sets.bit[cell]
        return Extent(sure, possible)

    @cached_property
    def surveys(self) -> list[Survey]:
        real = (surveyor.survey(self.state) for surveyor in self._rules.shape(Groups).surveyors)
        return [survey.supposing(self.extent(survey.land)) for survey in real]

    def _breaking(self, demand: Demand) -> Outcome:
        domains, candidates = self.state.model.domains, self.candidates
        marks = {v: candidates[v] for v in demand.whole.variables if candidates[v] != domains[v]}
        rule = mid_sentence(str(self._rules.names.saying(demand.rule)))
        return Outcome(Phrase(self.stating(marks), ", but", rule), demand.grounds + self.why(marks))

    def _cutting(self, join: Join, land: Land, extent: Extent) -> Outcome:
        cut = join.broken(*extent)
        marks = land.why(self.state, cut.wall, False) + land.why(self.state, cut.near | cut.far, True)
        return Outcome(join.cutting(cut, extent.sure), join.demand.grounds + marks)


def followed_by(first: Outcome, then: Outcome) -> Outcome:
    return Outcome(Phrase(first.words, ", and then", then.words), first.grounds + then.grounds)
