"""Nested what-ifs where trials are slow: several suppositions get a short try before any gets a long one."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from deduce.engine.experience import Experience
from deduce.engine.facts import Fact, variable_of
from deduce.engine.ladder import Ladder, WhatIfLevel, what_if_rung
from deduce.engine.lemmas import Lemmas
from deduce.engine.refutation import Case, Refutation
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.trials import ENDLESS, NO_UNIT, Consequence, Trials


class _Try(NamedTuple):
    """How many suppositions get it, and what their inner what-ifs may do."""

    suppositions: int
    # A supposition is given up after so many inner trials in a row that do not fail.
    most_idle: int
    most_inner: int
    inner_rounds: int
    is_easy: bool


_TRIES: Final = (
    _Try(suppositions=4, most_idle=15, most_inner=6, inner_rounds=6, is_easy=True),
    _Try(suppositions=20, most_idle=50, most_inner=ENDLESS, inner_rounds=ENDLESS, is_easy=True),
    _Try(suppositions=ENDLESS, most_idle=ENDLESS, most_inner=ENDLESS, inner_rounds=ENDLESS, is_easy=False),
)
# Dearer techniques take much of a trial's time, and seldom decide it.
_EASY: Final = WhatIfLevel(follows=2.6, difficulty=0.0)
# A fact that failed inside this very supposition before will all but surely fail again.
_FAILED_HERE: Final = 100


class Nesting:
    """`gain` says how far a fact leads, and `price` what an inner what-if of some depth and length costs."""

    def __init__(
        self,
        state: State,
        ladder: Ladder,
        trials: Trials,
        lemmas: Lemmas,
        experience: Experience,
        gain: Callable[[Fact], float],
        price: Callable[[int, int], float],
    ) -> None:
        self._state = state
        self._trials = trials
        self._lemmas = lemmas
        self._experience = experience
        self._price = price
        self._units = ladder.followed_at(ladder.what_ifs.levels[-1])
        self._easy_units = self._units & ladder.followed_at(_EASY) & ~ladder.sweeps
        self._gain = gain
        self._gains = {fact: gain(fact) for fact in state.suppositions()}

    def first(self, facts: Sequence[Fact], depth: int) -> Refutation | None:
        for effort in _TRIES:
            harmless: set[Fact] = set()
            for fact in sorted(facts, key=self._promise, reverse=True)[: effort.suppositions]:
                if fact in harmless:
                    continue
                if case := self._refute(fact, depth, effort, harmless, self._units, ENDLESS):
                    return Refutation.of(self._state.model, self._lemmas.applied_to(case))
                self._experience.given_up[fact] += 1
        return None

    def _promise(self, fact: Fact) -> float:
        """The best supposition leads far, so that it fails soon, and its opposite leads far too."""
        opposite = self._gain(self._state.model.opposite(fact))
        return self._gains[fact] * opposite**2 / (1 + self._experience.given_up[fact])

    def _refute(
        self, fact: Fact, depth: int, effort: _Try, harmless: set[Fact], units: int, rounds: int
    ) -> Case | None:
        """Add to `harmless` what a trial passed through if it came to rest: those facts lead nowhere further."""
        trial: list[Consequence] = []
        with self._trials.supposing([fact]):
            clashes = self._trials.follow(units, trial, rounds)
            if clashes == [] and depth > 1:
                clashes = self._follow_with_what_ifs(fact, trial, depth - 1, effort)
            if clashes:
                return self._trials.shortest([fact], trial, clashes)
        if clashes is not None:
            harmless.update(written for consequence in trial for written in consequence.written)
        return None

    def _follow_with_what_ifs(self, outer: Fact, trial: list[Consequence], depth: int, effort: _Try) -> list[Finding]:
        """Take each inner what-if as it comes; trimming drops those that were not needed."""
        state = self._state
        misses: Counter[Fact] = Counter()
        for _ in range(effort.most_inner):
            inner = self._inner(outer, depth, effort, misses)
            if inner is None:
                break
            rung = what_if_rung(self._price(depth, inner.priced_length))
            trial.append(Consequence(NO_UNIT, rung, inner.as_finding(), inner.conclusions, state.mark()))
            state.write(inner.conclusions[0])
            if clashes := self._trials.follow(self._units, trial, ENDLESS):
                return clashes
        return []

    def _inner(self, outer: Fact, depth: int, effort: _Try, misses: Counter[Fact]) -> Refutation | None:
        state, failed_inside = self._state, self._experience.failed_inside

        def likelihood(fact: Fact) -> float:
            """To refute one of few values decides the most."""
            values = state.candidates[variable_of(fact)].bit_count()
            outers = failed_inside.get(fact, set())
            record = 1 + len(outers) + (_FAILED_HERE if outer in outers else 0)
            return record * self._gains.get(fact, 1.0) / values**2 / (1 + misses[fact]) ** 3

        units = self._easy_units if effort.is_easy else self._units
        harmless: set[Fact] = set()
        idle = 0
        for fact in sorted(state.suppositions(), key=likelihood, reverse=True):
            if fact in harmless:
                continue
            if case := self._refute(fact, depth, effort, harmless, units, effort.inner_rounds):
                failed_inside.setdefault(fact, set()).add(outer)
                return Refutation.of(state.model, self._lemmas.applied_to(case))
            misses[fact] += 1
            idle += 1
            if idle == effort.most_idle:
                break
        return None
