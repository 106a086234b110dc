"""Which amounts a rule allows of the one thing that it measures, such as a group's size, however it is spelt."""

from collections.abc import Iterable, Sequence

from deduce.language.expression import Expr, Kind
from deduce.language.grounding.focus import Focus
from deduce.language.grounding.grounder import Grounder
from deduce.mechanics.written.groups.rewriting import swapped
from deduce.reasoning.terms.term import Masks, Range, Term, Test, Value

# Stands in an expression for what is measured.
MEASURED = Expr("measured", Kind.VALUE)
# Two variables that no board has. They hold the ends of the range of amounts that is being tried.
_LEAST, _MOST = -1, -2


class _Tried(Value):
    def __init__(self) -> None:
        self.variables = (_LEAST, _MOST)

    def parts(self) -> Iterable[Term]:
        return ()

    def range(self, masks: Masks) -> Range:
        return Range(masks[_LEAST], masks[_MOST])


class AmountGrounder(Grounder):
    """It knows `MEASURED`."""

    def value(self, expr: Expr, focus: Focus) -> Value:
        return _Tried() if expr.op == MEASURED.op else super().value(expr, focus)

    def amounts(self, expr: Expr, measure: Expr, focus: Focus, limit: int) -> "Amounts":
        return Amounts(self.full_test(swapped(expr, [measure], MEASURED), focus), limit)


class Amounts:
    """A test on an amount from 0 to `limit`. It may read other `variables` too, such as the digit to compare with."""

    def __init__(self, test: Test, limit: int) -> None:
        self._test = test
        self._limit = limit
        self.variables = tuple(variable for variable in test.variables if variable not in (_LEAST, _MOST))
        self._known: dict[tuple[int, ...], int] = {}

    def allowed(self, candidates: Sequence[int]) -> int:
        """A bit for each amount that may pass."""
        own = tuple(candidates[variable] for variable in self.variables)
        if own not in self._known:
            masks = dict(zip(self.variables, own, strict=True))
            self._known[own] = self._passing(masks, 0, self._limit) if all(own) else span(0, self._limit)
        return self._known[own]

    def _passing(self, masks: dict[int, int], least: int, most: int) -> int:
        verdict = self._test.truth(masks | {_LEAST: least, _MOST: most})
        if verdict is False:
            return 0
        if verdict or least == most:
            return span(least, most)
        middle = (least + most) // 2
        return self._passing(masks, least, middle) | self._passing(masks, middle + 1, most)


def span(least: int, most: int) -> int:
    """A bit for each of those amounts."""
    return (2 << most) - (1 << least)
