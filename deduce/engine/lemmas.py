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
# "If A and B, then C" is about as much as a reader will look back for.
_MOST_CONDITIONS = 2
_MOST_CONCLUSIONS = 3


class _Source(NamedTuple):
    refutation: Refutation
    case: Case


class Lemmas:
    def __init__(self, state: State, earlier: Iterable[Refutation]) -> None:
        self._state = state
        self._sources: dict[Fact, list[_Source]] = {}
        for refutation in earlier:
            for case in refutation.branches:
                for step in case.steps:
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

    def _recalling(self, case: Case, step: Step, source: _Source) -> Case | None:
        """The case with the step's conclusions taken from the source."""
        state, place = self._state, case.steps.index(step)
        at_hand = {*case.assumed, *(fact for earlier in case.steps[:place] for fact in earlier.conclusions)}
        # Go back as far as can be, to what this case has that the source did not derive from it.
        has_too = at_hand & {*source.case.assumed, *(fact for each in source.case.steps for fact in each.conclusions)}
        known = {fact for fact in (*source.case.assumed, *source.case.outside) if state.was_written(fact)}
        known |= has_too & {*source.case.assumed}
        derivable = []
        for old in source.case.steps:
            if source.case.rests_on[old.argument] <= known and not isinstance(old.argument, Refutation):
                if not all(map(state.was_written, old.conclusions)):
                    derivable.append(old)
                known.update(old.conclusions)
            else:
                known.update(fact for fact in old.conclusions if fact in has_too or state.was_written(fact))
        parts = needed_by(step.conclusions, derivable, source.case.rests_on)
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
