"""Rewrites a rule's expression, to find what it measures and to put known values in."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace

from deduce.language.expression import Expr, Kind
from deduce.language.grounding.focus import Focus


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
