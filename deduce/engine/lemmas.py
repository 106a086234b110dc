"""What earlier what-ifs showed on the way. A later one that needs the same refers back, and does not argue it again."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from deduce.engine.argument import Account
from deduce.engine.facts import Fact
from deduce.engine.ladder import Rung
from deduce.engine.refutation import Case, Folded, Refutation, needed_by
from deduce.engine.state import State
from deduce.engine.steps import Step
from deduce.engine.words import Phrase

LEMMA = Rung("lemma", "Lemma", 2.0)
# "If A, B and C, then D" is about as much as a reader will look back for.
_MOST_CONDITIONS = 3
_MOST_CONCLUSIONS = 3


class _Source(NamedTuple):
    refutation: Refutation
    case: Case


class Lemmas:
    def __init__(self, state: State, earlier: Iterable[Refutation]) -> None:
        self._state = state
        self._sources: dict[Fact, list[_Source]] = {}
        for refutation in earlier:
            self._keep(refutation, refutation.branches)

    def _keep(self, refutation: Refutation, cases: Iterable[Case]) -> None:
        for case in cases:
            for step in case.steps:
                if isinstance(step.argument, Refutation):
                    self._keep(refutation, step.argument.branches)
                for fact in step.conclusions:
                    self._sources.setdefault(fact, []).append(_Source(refutation, case))

    def applied_to(self, case: Case) -> Case:
        """The case, with a lemma wherever that shortens it. The state must be as it was before the supposition."""
        for step in reversed(case.steps):
            if step not in case.steps or len(step.conclusions) > _MOST_CONCLUSIONS:
                continue
            shorter = (self._recalling(case, step, source) for source in self._sources.get(step.conclusions[-1], ()))
            case = min([case, *filter(None, shorter)], key=lambda each: each.length)
        return case

    def _still_applying(self, earlier: Case, at_hand: set[Fact]) -> list[Step]:
        """Its steps that would follow again from the board and the facts at hand, and would give something new."""
        is_written = self._state.was_written
        known, found = set(at_hand), []
        for step in earlier.steps:
            follows = all(fact in known or is_written(fact) for fact in earlier.rests_on[step.argument])
            if follows and not all(map(is_written, step.conclusions)):
                known.update(step.conclusions)
                found.append(step)
        return found

    def _recalling(self, case: Case, step: Step, source: _Source) -> Case | None:
        """The case with the step's conclusions taken from the source."""
        state, place = self._state, case.steps.index(step)
        at_hand = {*case.assumed, *(fact for earlier in case.steps[:place] for fact in earlier.conclusions)}
        parts = needed_by(step.conclusions, self._still_applying(source.case, at_hand), source.case.rests_on)
        made = {fact for part in parts for fact in part.conclusions}
        if len(parts) < 2 or not made.issuperset(step.conclusions):
            return None
        cited = {fact for part in parts for fact in source.case.rests_on[part.argument]} - made
        conditions = sorted(cited & at_hand)
        if not 0 < len(conditions) <= _MOST_CONDITIONS:
            return None

        model, subject = state.model, source.refutation.account(()).subject
        result = model.stating(step.conclusions)
        since = Phrase("since", model.stating(conditions), ",", result, ", as in the what-if on", subject.name)
        account = Account(step.argument.account(step.conclusions).subject, [since], result, None, since)
        lemma = Folded(model, parts, source.case.rests_on, account)
        lemma.recalls = source.refutation.conclusions[0]
        rests_on = {**case.rests_on, lemma: cited}
        steps = [*case.steps[:place], Step(LEMMA, step.conclusions, lemma), *case.steps[place + 1 :]]
        return replace(case, steps=needed_by(rests_on[case.end], steps, rests_on), rests_on=rests_on)
