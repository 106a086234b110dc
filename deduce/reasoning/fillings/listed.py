"""The fillings that a step goes through, under the fewest pencil marks that will do."""

from collections.abc import Callable, Sequence
from functools import partial

from deduce.engine.argument import Grounds
from deduce.engine.facts import Fact
from deduce.engine.state import State
from deduce.engine.words import Clause, Phrase, Place, Words
from deduce.reasoning.cases import Cases, Fault, Marks
from deduce.reasoning.citing import fewest_marks, loosened, pencilled
from deduce.reasoning.digitsets import stating_marks, stating_results
from deduce.reasoning.fillings.filling import Fillable, Filling, labels
from deduce.reasoning.fillings.vetoes import Veto


class Listed(Cases[Filling]):
    """The fillings that fit some `masks`. They must be few enough to list."""

    def __init__(self, state: State, fillable: Fillable, masks: Sequence[int], vetoes: Sequence[Veto] = ()) -> None:
        fillings = fillable.fillings(masks)
        assert fillings is not None
        super().__init__(state, fillings)
        self.fillable = fillable
        self.masks = masks
        self._vetoes = vetoes
        self._background = [words for veto in vetoes for words in veto.background(state)]

    def subject(self) -> Place:
        return self.fillable.subject()

    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        return self.fillable.grounds(self.masks) + Grounds(pencilled(self.state, self.fillable.cells, self.masks))

    def marks(self, case: Filling) -> Marks:
        return dict(zip(self.fillable.cells, case.takes, strict=True))

    def doing(self, cases: Sequence[Filling]) -> Words:
        return Phrase(self.fillable.verb, labels(cases))

    def fault(self, case: Filling) -> Fault | None:
        for veto in self._vetoes:
            if veto.spoils(case):
                return partial(veto.outcome, self.state, case)
        return None

    def opening(self) -> list[Words]:
        return [*self._background, *self._listing()]

    def _listing(self) -> list[Words]:
        """The demand, the marks, and every filling that they leave."""
        fillable, fillings = self.fillable, labels(self.cases)
        *earlier, demand = fillable.demand()
        marks = stating_marks(fillable.layout.digits, fillable.cells, self.masks, fillable.usable)
        if not fillings.parts:
            return [*earlier, demand, marks] if marks else [*earlier, demand]
        if marks:
            return [*earlier, demand, Phrase(marks, ",", Clause("which", "leave", fillings))]
        return [*earlier, Phrase(demand, ":", fillings)]

    def result(self, shown: Sequence[Fact]) -> Words:
        return stating_results(self.fillable.layout.digits, shown)


def listed_for(
    state: State, fillable: Fillable, follows: Callable[[Sequence[Filling]], bool], vetoes: Sequence[Veto] = ()
) -> Listed:
    """For an argument that `follows` from the fillings which the position leaves."""

    def is_enough(masks: Sequence[int]) -> bool:
        fillings = fillable.fillings(masks)
        return bool(fillings and follows(fillings))

    def count(masks: Sequence[int]) -> int:
        return len(fillable.fillings(masks) or ())

    masks = fewest_marks(state, fillable.cells, is_enough)
    most = count(masks)
    masks = loosened(state, fillable.cells, masks, lambda looser: count(looser) <= most and is_enough(looser))
    return Listed(state, fillable, masks, vetoes)
