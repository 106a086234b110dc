"""A mark would break a rule outright, or the marks have broken one."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, bits, union, value_of, variable_of
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import Phrase
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.shape import Shape
from deduce.reasoning.cases import narrowing
from deduce.reasoning.citing import fewest_marks, pencilled

if TYPE_CHECKING:
    from deduce.mechanics.written.mechanic import WrittenRules


class Plain(Shape):
    def clash_detectors(self) -> list[Technique]:
        return [Broken(self.rules)]


class Broken(Technique):
    def __init__(self, rules: "WrittenRules") -> None:
        self._rules = rules
        self._demands = rules.uncovered

    def units(self) -> Sequence[Sequence[int]]:
        return [demand.whole.variables for demand in self._demands]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        test, candidates = self._demands[unit].whole, state.candidates
        if all(map(candidates.__getitem__, test.variables)) and test.truth(candidates) is False:
            yield Finding((), partial(self._argue, self._demands[unit], None))

    def _argue(self, demand: Demand, target: int | None, state: State, wanted: Sequence[Fact]) -> Argument:
        model, test = state.model, demand.whole
        others = [variable for variable in test.variables if variable != target]
        struck = union(
            1 << value_of(f) if not f & 1 else state.candidates[variable_of(f)] & ~(1 << value_of(f)) for f in wanted
        )

        def follows(masks: Sequence[int]) -> bool:
            known = dict(zip(others, masks, strict=True))
            if target is None:
                return test.truth(known) is False
            return all(test.truth(known | {target: 1 << value}) is False for value in bits(struck))

        marks = pencilled(state, others, fewest_marks(state, others, follows))
        if target is not None and any(f & 1 for f in wanted):
            marks += pencilled(state, [target], [state.candidates[target]])

        def account(shown: Sequence[Fact]) -> Account:
            subject = self._rules.names.subject(demand.subject)
            reasons = [
                self._rules.names.saying(demand.rule),
                Phrase("for", subject, ",", model.stating(marks) if marks else ""),
            ]
            return Account(subject, reasons, model.stating(shown) if shown else None)

        return Argument(demand.grounds + Grounds(marks), account)


class WouldBreak(Broken):
    def __init__(self, rules: "WrittenRules", wide: bool = False) -> None:
        self._rules = rules
        self.is_slow = wide
        self._demands = [demand for demand in rules.uncovered if (len(demand.whole.variables) > 40) == wide]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        demand = self._demands[unit]
        test = demand.whole
        masks = {variable: state.candidates[variable] for variable in test.variables}
        if not all(masks.values()) or test.truth(masks) is not None:
            return
        for variable, own in masks.items():
            if own & own - 1:
                kept = 0
                for value in bits(own):
                    masks[variable] = 1 << value
                    kept |= (test.truth(masks) is not False) << value
                masks[variable] = own
                if kept != own:
                    facts = narrowing(state, variable, kept) if kept else [variable << 13 | bits(own)[0] << 1]
                    yield Finding(facts, partial(self._argue, demand, variable))
