"""Which amounts a rule allows of the one thing that it measures, such as a group's size, however it is spelt."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace

from deduce.language.expression import Expr, Kind
from deduce.language.grounding.focus import Focus
from deduce.language.grounding.grounder import Grounder
from deduce.reasoning.terms.term import Masks, Range, Term, Test, Value

# Stands in an expression for what is measured.
MEASURED = Expr("measured", Kind.VALUE)
# Two variables that no board has. They hold the ends of the range of amounts that is being tried.
_LEAST, _MOST = -1, -2


def literal(number: int) -> Expr:
    return Expr("literal", Kind.VALUE, value=number)


def spelling(*exprs: Expr) -> Hashable:
    """Equal for expressions that are written alike."""
    return tuple((expr.op, expr.name, expr.value, spelling(*expr.args)) for expr in exprs)


def replaced(expr: Expr, substitute: Callable[[Expr], Expr | None]) -> Expr:
    """It does not look inside a function of a scope, or `head.` and the like, where words are about other cells."""
    if new := substitute(expr):
        return new
    if expr.op in ("this", "head", "tail") or any(part.kind is Kind.SCOPE for part in expr.args):
        return expr
    return replace(expr, args=tuple(replaced(part, substitute) for part in expr.args))


def swapped(expr: Expr, old: Sequence[Expr], new: Expr) -> Expr:
    spellings = {spelling(each) for each in old}
    return replaced(expr, lambda part: new if spelling(part) in spellings else None)


def with_own(test: Expr, word: str, value: int) -> Expr:
    """With the value in place of `this.WORD`."""
    return replaced(test, lambda part: literal(value) if part.op == "this" and part.args[0].op == word else None)


def with_own_number(test: Expr, focus: Focus) -> Expr:
    number = focus.numbers[0].value if focus.numbers else None
    return test if number is None else with_own(test, "number", number)


def as_counts(expr: Expr) -> Expr:
    """With each `any` and `all` spelt as a `count`."""

    def counting(part: Expr) -> Expr | None:
        if part.op not in ("any", "all"):
            return None
        test, scope = part.args
        counted = test if part.op == "any" else Expr("not", Kind.TEST, (test,))
        number = Expr("count", Kind.VALUE, (counted, scope))
        return Expr(">" if part.op == "any" else "==", Kind.TEST, (number, literal(0)))

    return replaced(expr, counting)


def measures_in(expr: Expr, is_measure: Callable[[Expr], bool]) -> list[Expr]:
    found: dict[Hashable, Expr] = {}
    replaced(expr, lambda part: found.setdefault(spelling(part), part) if is_measure(part) else None)
    return [*found.values()]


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


def highest(amounts: int) -> int:
    """It is -1 if there are none."""
    return amounts.bit_length() - 1


def lowest(amounts: int) -> int:
    return highest(amounts & -amounts)
