"""What goes wrong at a glance with a few marks that are only supposed."""

from collections.abc import Iterable, Iterator
from functools import cached_property, partial

from deduce.board.cellsets import first
from deduce.engine.argument import Grounds
from deduce.engine.english import mid_sentence
from deduce.engine.facts import Fact, bits, has, lacks
from deduce.engine.state import State
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.groups.growing import faults_in
from deduce.mechanics.written.groups.land import Land, is_simple
from deduce.mechanics.written.groups.shape import Groups
from deduce.mechanics.written.groups.survey import Survey
from deduce.mechanics.written.shape import Shape
from deduce.reasoning.cases import Fault, Marks, Outcome
from deduce.reasoning.citing import pencilled
from deduce.reasoning.reach import marks_of
from deduce.reasoning.terms.areas import Connected

# A demand that reads more than this is not seen at a glance.
_MOST_READ = 5


class Surroundings(Shape):
    """The other rules that a supposed mark may run into."""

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
    def connections(self) -> list[tuple[Land, Demand]]:
        wholes = ((demand.whole, demand) for demand in self.rules.demands)
        return [
            (Land(self.rules, test.area), demand)
            for test, demand in wholes
            if isinstance(test, Connected) and is_simple(test.area)
        ]


class Supposition:
    """The state must not move on while it is in use."""

    def __init__(self, around: Surroundings, state: State, marks: Marks) -> None:
        self._around = around
        self._rules = around.rules
        self.state = state
        self.marks = {variable: mask for variable, mask in marks.items() if state.candidates[variable] & ~mask}
        self.candidates = state.candidates.copy()
        for variable, mask in self.marks.items():
            self.candidates[variable] &= mask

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

    def fault(self) -> Fault | None:
        return next(self._faults(), None)

    def _faults(self) -> Iterator[Fault]:
        for demand in self._nearby():
            if demand.whole.truth(self.candidates) is False:
                yield partial(self._breaking, demand)
        for land, demand in self._around.connections:
            sure, possible = land.area.extent(self.candidates)
            if sure & ~land.sets.flood(first(sure), possible):
                yield partial(self._cutting, land, demand, sure, possible)
        for survey in self.surveys():
            yield from faults_in(self.state, survey)

    def surveys(self) -> Iterator[Survey]:
        for surveyor in self._rules.shape(Groups).surveyors:
            now = surveyor.survey(self.state)
            yield Survey(now.charter, now.land.area.extent(self.candidates), now)

    def _breaking(self, demand: Demand) -> Outcome:
        domains, candidates = self.state.model.domains, self.candidates
        marks = {v: candidates[v] for v in demand.whole.variables if candidates[v] != domains[v]}
        rule = mid_sentence(str(self._rules.names.saying(demand.rule)))
        return Outcome(Phrase(self.stating(marks), ", but", rule), demand.grounds + self.why(marks))

    def _cutting(self, land: Land, demand: Demand, sure: int, possible: int) -> Outcome:
        sets = land.sets
        side = min((piece for piece in sets.pieces(possible) if piece & sure), key=int.bit_count)
        own, other = first(side & sure), first(sure & ~side)
        fence = land.why(self.state, sets.beside(side), False)
        cut = marks_of(fence, BLOCKER, f"cut off from the other {land.noun.many}")
        words = Clause(sets.at(side, PATTERN).called(sets.at(own, PATTERN).name), "be", cut)
        return Outcome(words, demand.grounds + fence + land.why(self.state, own | other, True))
