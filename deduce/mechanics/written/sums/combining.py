"""What the combinations of one clue say about its own cells."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import Clause, Phrase
from deduce.mechanics.written.sums.calculations import Calculation
from deduce.reasoning.citing import pencilled
from deduce.reasoning.digitsets import stating_marks, stating_results
from deduce.reasoning.fillings.filling import Filling, labels
from deduce.reasoning.fillings.inward import fitting, news_from
from deduce.reasoning.fillings.listed import listing_of
from deduce.reasoning.fillings.refuting import misfits, unfillable
from deduce.reasoning.remembering import Remembering


class Together(Technique):
    """One idea, as it is applied to sums and to other calculations."""

    def __init__(self, *parts: Technique) -> None:
        self._parts = parts
        self._owners = [(part, unit) for part in parts for unit in range(len(part.units()))]

    def units(self) -> Sequence[Sequence[int] | None]:
        return [*chain.from_iterable(part.units() for part in self._parts)]

    def find(self, state: State, unit: int) -> Iterable[Finding]:
        part, own = self._owners[unit]
        return part.find(state, own)


class OnCalculations(Remembering):
    def __init__(self, calculations: Sequence[Calculation]) -> None:
        self._calculations = calculations

    def units(self) -> Sequence[Sequence[int]]:
        return [calculation.cells for calculation in self._calculations]


class PlainCombinations(OnCalculations):
    """It looks at the clue and the digits written in its cells, and at no pencil mark."""

    def look(self, state: State, unit: int) -> Iterable[Finding]:
        calculation = self._calculations[unit]
        domain = calculation.layout.digits.domain
        masks = [domain if state.placed[cell] == OPEN else state.candidates[cell] for cell in calculation.cells]
        fillings = calculation.fillings(masks)
        facts = news_from(state, calculation, fillings) if fillings else []
        return [Finding(facts, partial(self._argue, calculation, masks, fillings or ()))] if facts else ()

    def _argue(
        self, calculation: Calculation, masks: Sequence[int], ways: Sequence[Filling], state: State, _: Sequence[Fact]
    ) -> Argument:
        digits = calculation.layout.digits

        def account(shown: Sequence[Fact]) -> Account:
            *earlier, demand = calculation.demand()
            if written := stating_marks(digits, calculation.cells, masks):
                reasons = [*earlier, demand, Phrase(written, ", so only", Clause(Phrase(labels(ways)), "fit"))]
            else:
                reasons = [*earlier, Phrase(demand, ":", labels(ways))]
            return Account(calculation.subject(), reasons, stating_results(digits, shown), gist=calculation.gist(ways))

        grounds = calculation.grounds(masks) + Grounds(pencilled(state, calculation.cells, masks))
        return Argument(grounds, account, is_one_stroke=True)


class FittingCombinations(OnCalculations):
    def look(self, state: State, unit: int) -> Iterable[Finding]:
        calculation = self._calculations[unit]
        if clashes := [*unfillable(state, calculation)]:
            return clashes
        listed = listing_of(state, calculation, calculation.candidates(state))
        return fitting(listed) if listed else ()


class Remainders(OnCalculations):
    def look(self, state: State, unit: int) -> Iterable[Finding]:
        return misfits(state, self._calculations[unit])
