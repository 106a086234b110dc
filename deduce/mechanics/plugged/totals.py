"""Sees in a plug-in's table that its test is only a sum of digits, or a count of lines."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from deduce.engine.facts import bits
from deduce.reasoning.requirements.requirement import Row
from deduce.reasoning.terms.comparisons import Compare
from deduce.reasoning.terms.term import Test, Value
from deduce.reasoning.terms.tests import both
from deduce.reasoning.terms.values import Constant, Lookup, total


class Limits(NamedTuple):
    total: Value
    test: Test
    # A total that passes. Any that fails is above or below it.
    nearest: Value


def limits_of(variables: Sequence[int], domains: Sequence[int], rows: Sequence[Row]) -> Limits | None:
    """If the rows that pass are just those whose total lies between two numbers."""
    if len(variables) < 2 or not rows:
        return None
    least, most = min(map(sum, rows)), max(map(sum, rows))
    values = [bits(domains[variable]) for variable in variables]
    if sum(least <= sum(row) <= most for row in product(*values)) != len(rows):
        return None
    amount = total(
        Lookup(variable, {value: value for value in own}) for variable, own in zip(variables, values, strict=True)
    )
    test = both(Compare(">=", amount, Constant(least)), Compare("<=", amount, Constant(most)))
    return Limits(amount, test, Constant(least))
