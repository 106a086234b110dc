"""Which rule sets each technique could be of use in. A demand that is covered here must find its technique listed."""

from collections.abc import Iterator

from deduce.language.expression import DIGIT_OPS, Expr
from deduce.language.statement import Rule, Statement
from deduce.mechanics.base import Mix
from deduce.mechanics.written.counts.labels import COUNTING_OPS
from deduce.mechanics.written.counts.reading import OTHER_FUNCTIONS, PATTERN_FORMS
from deduce.mechanics.written.counts.sides import is_balanced
from deduce.mechanics.written.shape import statement_in

_HOUSES = ("row", "column", "line", "region", "outside")
_CELL_OPS = DIGIT_OPS | {"state"}


def _parts(mix: Mix) -> Iterator[tuple[Rule, Expr]]:
    if not only_spaces_digits(statement_in(mix)):
        yield from _parts_of(statement_in(mix))


def only_spaces_digits(statement: Statement) -> bool:
    """Whether all that could be read as quotas say just that a cell's digit is not in some other cells."""
    parts = [*_parts_of(statement)]
    if not parts or statement.has_blanks or statement.uses("matched", "no_twin"):
        return False
    return all(_is_spacing(part) and not _is_guarded(rule) for rule, part in parts)


def _is_spacing(part: Expr) -> bool:
    if part.op != "not" or part.args[0].op != "any":
        return False
    test, scope = part.args[0].args
    is_plain = not scope.args or (scope.op == "first" and scope.args[0].op == "digit" and not scope.args[1].args)
    return is_plain and test.ops == {"==", "this", "digit"}


def _parts_of(statement: Statement) -> Iterator[tuple[Rule, Expr]]:
    """The parts of rules that could be read as quotas."""
    for rule in statement.rules:
        if rule.each.form != "group" and not rule.ops.isdisjoint(_CELL_OPS):
            for part in rule.must.conjuncts():
                if part.is_printed or part.ops.isdisjoint(OTHER_FUNCTIONS):
                    yield rule, part


def _is_guarded(rule: Rule) -> bool:
    return any(test and not test.is_printed for test in (rule.each.test, rule.condition))


def _is_count(part: Expr) -> bool:
    return not part.is_printed and not part.ops.isdisjoint(COUNTING_OPS)


def has_givens(mix: Mix) -> bool:
    return any(part.is_printed or part.ops.isdisjoint(COUNTING_OPS) for _, part in _parts(mix))


def has_bans(mix: Mix) -> bool:
    return any(
        rule.each.form in PATTERN_FORMS
        or _is_guarded(rule)
        or not part.ops.isdisjoint(("any", "all", "or", "not", "head", "tail"))
        for rule, part in _parts(mix)
    )


def has_counts(mix: Mix) -> bool:
    return statement_in(mix).uses("matched") or any(_is_count(part) for _, part in _parts(mix))


def has_guards(mix: Mix) -> bool:
    return any(_is_guarded(rule) or not part.ops.isdisjoint(("or", "and")) for rule, part in _parts(mix))


def has_families(mix: Mix) -> bool:
    """Counts of lines or regions, which share no cell."""
    return any(
        _is_count(part) and not _is_guarded(rule) and not part.ops.union([rule.each.form]).isdisjoint(_HOUSES)
        for rule, part in _parts(mix)
    )


def has_balances(mix: Mix) -> bool:
    return any(is_balanced(part) for _, part in _parts(mix))


def has_rivals(mix: Mix) -> bool:
    return has_counts(mix) and has_bans(mix)
