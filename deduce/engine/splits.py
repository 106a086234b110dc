"""A split follows every way that one clue or variable has left. Each case fails, or agrees on the conclusions."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import MOST_CASES, count, plural
from deduce.engine.facts import Fact, bits, has, lacks, variable_of
from deduce.engine.ladder import Ladder
from deduce.engine.lemmas import Lemmas
from deduce.engine.refutation import Case, Refutation
from deduce.engine.state import OPEN, State
from deduce.engine.steps import argued, sources
from deduce.engine.technique import Finding
from deduce.engine.trials import Consequence, Trials
from deduce.engine.ways import Way, Ways
from deduce.engine.words import PATTERN, Phrase

_MOST_VALUES = 4
_AGREEMENTS_COMPARED = 4


class _Outcome(NamedTuple):
    """Where one way leads."""

    failure: Case | None
    # If it does not fail, what it wrote, in order.
    written: Sequence[Fact]


def ways_on_offer(state: State, ladder: Ladder) -> Iterator[Ways]:
    """Each with just the ways that the marks allow, and just their facts that are news."""
    offers = [ways for offer in state.model.ways for ways in offer(state)]
    offers += [ways for _, technique in ladder.techniques for ways in technique.ways(state)]
    for ways in offers:
        left = _still_open(state, ways)
        if 1 < len(left.ways) <= MOST_CASES and all(way.facts for way in left.ways):
            yield left
    for layer in state.model.layers:
        for variable in dict.fromkeys(map(variable_of, layer.suppositions(state))):
            values = bits(state.candidates[variable])
            if 1 < len(values) <= _MOST_VALUES:
                each_value = [Way((has(variable, value),)) for value in values]
                yield Ways(layer.at([variable], PATTERN), each_value, partial(_other_values_gone, state, variable))


def is_either_or(ways: Ways) -> bool:
    """With two ways of one fact each, to refute one is a plain what-if."""
    return len(ways.ways) == 2 and all(len(way.facts) == 1 for way in ways.ways)


def _other_values_gone(state: State, variable: int) -> Grounds:
    gone = state.model.domains[variable] & ~state.candidates[variable]
    return Grounds(lacks(variable, value) for value in bits(gone))


def _still_open(state: State, ways: Ways) -> Ways:
    left, blockers = [], list[Fact]()
    for way in ways.ways:
        against = [fact for fact in map(state.model.opposite, way.facts) if state.knows(fact)]
        if not against:
            left.append(way._replace(facts=tuple(fact for fact in way.facts if not state.knows(fact))))
        elif set(against).isdisjoint(blockers):
            blockers.append(against[0])
    return ways._replace(ways=left, grounds=lambda: ways.grounds() + Grounds(blockers))


class Splits:
    def __init__(self, state: State, trials: Trials, lemmas: Lemmas, units: int, rounds: int) -> None:
        self._state = state
        self._trials = trials
        self._lemmas = lemmas
        self._units = units
        self._rounds = rounds
        self._outcomes: dict[tuple[Fact, ...], _Outcome] = {}

    def note(self, facts: tuple[Fact, ...], failure: Case | None, trial: Iterable[Consequence]) -> None:
        """Keep the outcome of a trial, to spare running it again."""
        written = [] if failure else [*facts, *(fact for consequence in trial for fact in consequence.written)]
        self._outcomes[facts] = _Outcome(failure, written)

    def on(self, ways: Ways, likely: Way, may_agree: bool) -> Iterator[Refutation]:
        """What the ways that do not fail share: at once, or after some steps.

        The `likely` way is not put to the test. Unless they `may_agree`, all the others must fail.
        """
        standing = []
        for way in ways.ways:
            if way is likely or not self._outcome(tuple(way.facts)).failure:
                standing.append(way)
                if way is not likely and not may_agree:
                    return
        shared = _common([way.facts for way in standing])
        if shared and len(standing) < len(ways.ways) and not is_either_or(ways):
            yield self._split(ways, [self._case(way, shared, None) for way in ways.ways], shared)
        if len(standing) > 1:
            reached = _common([self._outcome(tuple(way.facts)).written for way in standing])
            agreed = [fact for fact in reached if fact not in shared and self._is_worth_marking(fact)]
            if agreed:
                yield from self._agreeing(ways, standing, agreed[:_AGREEMENTS_COMPARED])

    def _is_worth_marking(self, fact: Fact) -> bool:
        variable = variable_of(fact)
        return self._state.placed[variable] == OPEN and not self._state.model.layer_of[variable].is_scratch

    def _outcome(self, facts: tuple[Fact, ...]) -> _Outcome:
        if facts not in self._outcomes:
            trial: list[Consequence] = []
            with self._trials.supposing(facts):
                clashes = self._trials.follow(self._units, trial, self._rounds)
                self.note(facts, self._trials.shortest(facts, trial, clashes) if clashes else None, trial)
        return self._outcomes[facts]

    def _agreeing(self, ways: Ways, standing: Sequence[Way], agreed: Sequence[Fact]) -> Iterator[Refutation]:
        """On the fact that is quickest to reach, and on any other that takes no more steps."""
        proofs = [self._reaching(way, [[fact] for fact in agreed]) for way in standing]
        if not all(proofs):
            return
        nearest = min(range(len(agreed)), key=lambda index: sum(cases[index].effort for cases in proofs))
        on_the_way = [[*case.assumed, *_concluded(case)] for case in (cases[nearest] for cases in proofs)]
        conclusions = [fact for fact in _common(on_the_way) if self._is_worth_marking(fact)]
        if not conclusions:
            return
        reached = {id(way): cases[nearest] for way, cases in zip(standing, proofs, strict=True)}
        yield self._split(ways, [self._case(way, conclusions, reached.get(id(way))) for way in ways.ways], conclusions)

    def _reaching(self, way: Way, goals: Sequence[Sequence[Fact]]) -> list[Case]:
        """A case for each goal; or none, if there are not rounds enough to reach them."""
        trial: list[Consequence] = []
        with self._trials.supposing(way.facts):
            clashes = self._trials.follow(self._units, trial, self._rounds)
            if clashes or not all(self._state.was_written(fact) for goal in goals for fact in goal):
                return []
            ends = [Finding((), partial(self._argue_goal, goal)) for goal in goals]
            return self._trials.trim(way.facts, trial, ends, fails=False)

    def _argue_goal(self, facts: Sequence[Fact], state: State, _: Sequence[Fact]) -> Argument:
        variable = variable_of(facts[0])
        subject = state.model.layer_of[variable].at([variable], PATTERN)
        return Argument(Grounds(facts), lambda _: Account(subject, [state.model.stating(facts)]))

    def _case(self, way: Way, conclusions: Sequence[Fact], reached: Case | None) -> Case:
        """A way that gives the conclusions anyway need not be shown to fail."""
        facts = tuple(way.facts)
        if set(conclusions).issubset(facts):
            end = self._argue_goal(conclusions, self._state, ())
            return Case(facts, [], end, False, {end: set(conclusions)}, way.words)
        case = reached or self._outcomes[facts].failure
        assert case
        return replace(self._lemmas.applied_to(case), words=way.words)

    def _split(self, ways: Ways, cases: Sequence[Case], conclusions: Sequence[Fact]) -> Refutation:
        state = self._state
        left = Phrase(f"there are {count(len(cases))} cases for", ways.subject)
        # These get no lines of their own, so the count must account for them.
        if untold := sum(not case.fails and not case.steps for case in cases):
            left = Phrase(left, f", of which {count(untold)} {plural(untold, 'needs', 'need')} no argument")
        account = Account(ways.subject, [*ways.reasons, left])
        cover = argued(state, Finding((), lambda *_: Argument(ways.grounds(), lambda _: account)), ())
        # Those that fail are told first.
        ordered = sorted(cases, key=lambda case: (not case.fails, not case.steps))
        return Refutation(state.model, ordered, conclusions, Case((), [], cover, False, {cover: sources(state, cover)}))


def _concluded(case: Case) -> list[Fact]:
    return [fact for step in case.steps for fact in step.conclusions]


def _common(lists: Sequence[Sequence[Fact]]) -> list[Fact]:
    """Soonest first."""
    shared = set(lists[0]).intersection(*lists[1:])
    return sorted(shared, key=lambda fact: (sum(facts.index(fact) for facts in lists), fact))
