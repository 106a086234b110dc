"""Which techniques a rule set's words call for. A demand is covered only where these say that it will be served."""

from collections.abc import Iterable, Iterator

from deduce.language.expression import DIGIT_OPS, Expr
from deduce.language.statement import Rule, Statement

_ADDING = frozenset({"sum", "+"})
_ORDERING = frozenset({"<", ">", "<=", ">="})
_ONE_CELL = frozenset({"head", "tail", "nth"})
# With any of these, a sum is more than some cells' digits and a total.
_CHOOSING = DIGIT_OPS - {"digit"} | _ORDERING | _ONE_CELL | {"state", "visited", "inside", "distance", "*", "%", "//"}
# With any of these, a rule says more of two digits than that they differ.
_TYING = _ONE_CELL | {"abs", "-", "+", "*", "%", "product"}


def _listable_rules(statement: Statement) -> list[Rule]:
    """Combinations are listed only where every cell has a digit."""
    return [] if statement.has_blanks else [rule for rule in statement.rules if "digit" in rule.must.ops]


def _parts(rules: Iterable[Rule]) -> Iterator[Expr]:
    return (part for rule in rules for part in rule.must.conjuncts())


def has_sums(statement: Statement) -> bool:
    return any(rule.must.ops & _ADDING for rule in _listable_rules(statement))


def has_combinations(statement: Statement) -> bool:
    return has_sums(statement) or any(
        "product" in part.ops or (part.ops & {"min", "max"} and "==" in part.ops)
        for part in _parts(_listable_rules(statement))
    )


def sums_may_cross(statement: Statement) -> bool:
    """The sums of one rule may, unless they are of regions."""
    rules = [rule for rule in _listable_rules(statement) if rule.must.ops & _ADDING]
    return len(rules) > 1 or any("region" not in {*rule.ops, rule.each.form} for rule in rules)


def has_other_totals(statement: Statement) -> bool:
    for part in _parts(statement.rules):
        if "sum" in part.ops or {"+", "digit"} <= part.ops:
            readings = sum(each.op == "digit" for each in part.walk())
            if statement.has_blanks or readings != 1 or part.ops & _CHOOSING:
                return True
    return False


def has_totals_of_chosen_digits(statement: Statement) -> bool:
    return any({"sum", "digit", "state"} <= part.ops for part in _parts(statement.rules))


def has_ties(statement: Statement) -> bool:
    """Whether a rule may read just two digits."""
    for rule in statement.rules:
        for part in rule.must.conjuncts():
            compares = "this" in part.ops and part.ops & (_ORDERING | {"odd", "even"})
            reads_several = part.ops & (_ONE_CELL | {"this", "min", "max", "product", "sum"})
            is_tying = rule.each.form == "window" or compares or (reads_several and part.ops & _TYING)
            if part.ops & DIGIT_OPS and is_tying and "where" not in part.ops:
                return True
    return False


def counts_itself(statement: Statement) -> bool:
    return any(
        part.op == "==" and "this" in part.ops and {side.op for side in part.args} == {"count", "digit"}
        for part in _parts(_listable_rules(statement))
    )
