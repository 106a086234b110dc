"""Finds the balances in a demand that compares a count with another, or with a digit."""

from typing import NamedTuple

from deduce.language.expression import COMPARISONS, Expr
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.counts.balances import Balance, Counted, Digit, Side
from deduce.mechanics.written.counts.labels import Label, scope_words
from deduce.mechanics.written.counts.reading import OTHER_FUNCTIONS, Reader
from deduce.mechanics.written.distinct.reading import digit_cell
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.reasoning.terms.comparisons import Compare
from deduce.reasoning.terms.term import Value
from deduce.reasoning.terms.values import total


class _Amount(NamedTuple):
    side: Side
    constant: int


def is_balanced(part: Expr) -> bool:
    """Whether it is spelt as such a comparison."""
    if part.op not in COMPARISONS or not part.ops.isdisjoint(OTHER_FUNCTIONS):
        return False
    return not part.ops.isdisjoint(("count", "size")) and not any(side.is_printed for side in part.args)


def balances_in(demand: Demand, rules: WrittenRules, reader: Reader) -> list[Balance]:
    test, guard = demand.test, reader.guard(demand)
    if guard is None or not is_balanced(demand.part) or not isinstance(test, Compare):
        return []
    label = Label(rules.names, demand, is_ban=False)
    left, right = (
        _amount(value, expr, label, rules, reader)
        for value, expr in zip((test.left, test.right), demand.part.args, strict=True)
    )
    if not left or not right:
        return []
    one, other = left.side, right.side
    shared = sorted({*one.members} & {*other.members})
    if shared and isinstance(one, Counted) and isinstance(other, Counted) and one.kind is other.kind:
        one, other = (
            side._replace(members=[each for each in side.members if each not in shared]) for side in (one, other)
        )
    else:
        shared = []
    gap = left.constant - right.constant
    margin = 1 if test.op in ("<", ">") else 0
    balances = []
    if test.op in ("==", "<", "<="):
        balances.append(Balance(label, guard, one, other, margin + gap, shared))
    if test.op in ("==", ">", ">="):
        balances.append(Balance(label, guard, other, one, margin - gap, shared))
    return balances if one.members or other.members else []


def _amount(value: Value, expr: Expr, label: Label, rules: WrittenRules, reader: Reader) -> _Amount | None:
    digits, calls = rules.layers.own_digits, [part for part in expr.walk() if part.op in ("count", "size")]
    if not calls:
        if digits and (cell := digit_cell(digits, value)) is not None:
            return _Amount(Digit(digits, (cell,)), 0)
        return None
    table = reader.table(total([value]))
    if not table or table.results[1] - table.results[0] != 1:
        return None
    where = scope_words(calls[0].args[-1]) if label.form in ("cell", "arrow") else ""
    return _Amount(Counted(table.kind, table.members, where), table.results[0])
