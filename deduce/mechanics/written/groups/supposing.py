"""What goes wrong at a glance with a few marks that are only supposed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING

from deduce.engine.argument import Grounds
from deduce.engine.english import mid_sentence
from deduce.engine.facts import Fact, bits, has, lacks
from deduce.engine.state import State
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Words
from deduce.mechanics.written.connection.joins import Join
from deduce.mechanics.written.connection.limits import Sort
from deduce.mechanics.written.connection.plane import as_block
from deduce.mechanics.written.connection.shape import Connections
from deduce.mechanics.written.connection.wording import breach
from deduce.mechanics.written.groups.faults import faults_in
from deduce.mechanics.written.groups.land import Land
from deduce.mechanics.written.groups.reaching import stranding
from deduce.mechanics.written.groups.shape import Groups
from deduce.mechanics.written.groups.supposed import SupposedSurvey
from deduce.mechanics.written.shape import Shape
from deduce.reasoning.cases import Fault, Marks, Outcome
from deduce.reasoning.citing import as_marked, needed
from deduce.reasoning.indexes import by_each
from deduce.reasoning.terms.areas import Connected, Extent
from deduce.reasoning.terms.term import Test
from deduce.reasoning.terms.tests import any_of, one_of

if TYPE_CHECKING:
    from deduce.mechanics.written.mechanic import WrittenRules

# A demand that reads more than this is not seen at a glance.
_MOST_READ = 5

Check = Callable[["Supposition"], Fault | None]

_NO_CHEQUER = "no 2x2 block can be a chequer"


@dataclass(frozen=True, eq=False)
class SmallRule:
    """One that reads only a few variables. Some have their own words for a `breach`."""

    test: Test
    grounds: Grounds
    saying: str
    breach: Callable[[], Words] | None


class Surroundings(Shape):
    """The other rules that a supposed mark may run into. Another shape may add its own `checks`."""

    def __init__(self, rules: "WrittenRules") -> None:
        super().__init__(rules)
        self.checks: list[Check] = []

    @cached_property
    def small(self) -> dict[int, list[SmallRule]]:
        """By each variable that they read."""
        return by_each(self._small_rules(), lambda rule: rule.test.variables)

    def _small_rules(self) -> Iterator[SmallRule]:
        connections, domains = self.rules.shape(Connections), self.rules.board.model.domains
        breaches = {
            limit.demand: partial(breach, field.join.members, limit)
            for field in connections.fields
            for limit in field.limits.every
            if limit.sort in (Sort.TOUCH, Sort.BLOCK) and limit.most == limit.cells.bit_count() - 1
        }
        for demand in self.rules.demands:
            if len(demand.whole.variables) <= _MOST_READ:
                saying = mid_sentence(str(self.rules.names.saying(demand.rule)))
                yield SmallRule(demand.whole, demand.grounds, saying, breaches.get(demand))
        for chequer in connections.chequers:
            rivals, own, others = chequer
            members = rivals.one.members
            test = any_of(one_of(variable, ~mask, domains[variable]) for variable, mask in chequer.pattern.items())
            block = as_block(members, members.sets.at(own | others, PATTERN))
            yield SmallRule(test, rivals.grounds(own, others), _NO_CHEQUER, partial(Clause, block, "be", "a chequer"))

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

    def _nearby(self) -> Iterable[SmallRule]:
        return dict.fromkeys(rule for variable in self.marks for rule in self._around.small.get(variable, ()))

    def why(self, variables: Iterable[int]) -> Grounds:
        """The real marks on them."""
        return Grounds(as_marked(self.state, [*variables]))

    def stating(self, marks: Marks) -> Words:
        facts: list[Fact] = []
        for variable, mask in marks.items():
            if mask.bit_count() == 1:
                facts.append(has(variable, mask.bit_length() - 1))
            else:
                facts += [lacks(variable, value) for value in bits(self.state.model.domains[variable] & ~mask)]
        return self.state.model.stating(facts)

    @cached_property
    def forced(self) -> dict[int, tuple[int, SmallRule]]:
        """For each variable that one small rule then narrows: what is left to it, and that rule."""
        candidates, found = self.candidates, {}
        for rule in self._nearby():
            for variable in rule.test.variables:
                own = candidates[variable]
                if own.bit_count() > 1:
                    kept = 0
                    for value in bits(own):
                        candidates[variable] = 1 << value
                        if rule.test.truth(candidates) is not False:
                            kept |= 1 << value
                    candidates[variable] = own
                    if kept and kept != own:
                        found[variable] = kept, rule
        return found

    def with_forced(self, variables: Iterable[int]) -> "Supposition":
        return self.adding({variable: self.forced[variable][0] for variable in variables})

    def forcing(self, variables: Sequence[int]) -> Outcome:
        """That those of the `forced` variables are."""
        rules = [self.forced[variable][1] for variable in variables]
        grounds = Grounds.of(rule.grounds + self.why(rule.test.variables) for rule in rules)
        marks = self.stating({variable: self.forced[variable][0] for variable in variables})
        sayings = "; ".join(dict.fromkeys(rule.saying for rule in rules))
        return Outcome(Phrase(marks, f"({sayings})" if rules else None), grounds)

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
        fault = next(filter(None, self._faults()), None)
        return partial(self._with_footing, fault) if fault else None

    def _with_footing(self, fault: Fault) -> Outcome:
        """What is left to a variable that has several values depends on its real marks too."""
        words, grounds = fault()
        return Outcome(words, grounds + self.why(self.marks))

    def _faults(self) -> Iterator[Fault | None]:
        for rule in self._nearby():
            if rule.test.truth(self.candidates) is False:
                yield partial(self._breaking, rule)
        for check in self._around.checks:
            yield check(self)
        for join, land in self._around.joins:
            if join.is_broken(*(extent := self.extent(land))):
                yield partial(self._cutting, join, land, extent)
        for survey in self.surveys:
            yield from faults_in(self.state, survey)
            yield stranding(self.state, survey)

    def extent(self, land: Land) -> Extent:
        sure, possible = land.extent(self.state)
        for variable in filter(land.cell_of.__contains__, self.marks):
            cell = land.cell_of[variable]
            verdict = land.tests[cell].truth(self.candidates)
            if verdict:
                sure |= land.sets.bit[cell]
            elif verdict is False:
                possible &= ~land.sets.bit[cell]
        return Extent(sure, possible)

    @cached_property
    def surveys(self) -> list[SupposedSurvey]:
        real = (surveyor.survey(self.state) for surveyor in self._rules.shape(Groups).surveyors)
        return [SupposedSurvey(survey, self.extent(survey.land)) for survey in real]

    def _breaking(self, rule: SmallRule) -> Outcome:
        domains, candidates = self.state.model.domains, self.candidates
        marks = {each: candidates[each] for each in rule.test.variables if candidates[each] != domains[each]}
        words = rule.breach() if rule.breach else Phrase(self.stating(marks), ", but", rule.saying)
        return Outcome(words, rule.grounds + self.why(marks))

    def _cutting(self, join: Join, land: Land, extent: Extent) -> Outcome:
        cut = join.broken(*extent)
        marks = land.why_cut(self.state, cut)
        wall, rest = land.at(cut.wall, BLOCKER).called("cut off"), land.at(cut.far, PATTERN).called("from the rest")
        return Outcome(Clause(join.piece(cut.near, extent.sure), "be", wall, rest), join.demand.grounds + marks)


def followed_by(first: Outcome, then: Outcome) -> Outcome:
    return Outcome(Phrase(first.words, ", and then", then.words), first.grounds + then.grounds)
