"""The arithmetic in a demand, read from its terms."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from deduce.board.digits import Digits
from deduce.mechanics.written.distinct.reading import digit_cells
from deduce.reasoning.terms.comparisons import MIRRORED, Compare
from deduce.reasoning.terms.term import Term, Test, Value
from deduce.reasoning.terms.tests import Junction, Not
from deduce.reasoning.terms.values import Arithmetic, Constant, Extreme, Product, Total, total


class Linear(NamedTuple):
    """The `added` values, less the `taken` ones, compare by `op` with the `amount`."""

    added: Sequence[Value]
    taken: Sequence[Value]
    op: str
    amount: int


class Operation(Enum):
    PRODUCT = auto()
    DIFFERENCE = auto()
    QUOTIENT = auto()


class Result(NamedTuple):
    """What some digits must come to. A difference or a quotient is of the largest and the smallest."""

    operation: Operation
    number: int


def linear_in(test: Test) -> Linear | None:
    """No variable is read by two of its values, and some are added."""
    if not isinstance(test, Compare) or test.op == "!=":
        return None
    whole, op = total([test.left], [test.right]), test.op
    values = [*whole.added, *whole.taken]
    if not values or sum(len(value.variables) for value in values) != len(test.variables):
        return None
    if len(whole.added) < len(whole.taken):
        return Linear(whole.taken, whole.added, MIRRORED[op], whole.constant)
    return Linear(whole.added, whole.taken, op, -whole.constant)


def _is_of_all(digits: Digits, values: Sequence[Value], cells: Sequence[int]) -> bool:
    return sorted(digit_cells(digits, values) or ()) == sorted(cells)


def ignores_order(digits: Digits, term: Term, cells: Sequence[int]) -> bool:
    """Whether it reads these cells' digits only by adding, multiplying or ranking them all."""
    if not term.variables:
        return True
    if isinstance(term, Product | Extreme) and _is_of_all(digits, term.values, cells):
        return True
    if isinstance(term, Total):
        for side, other in ((term.added, term.taken), (term.taken, term.added)):
            if not other and _is_of_all(digits, side, cells):
                return True
    is_made_of_parts = isinstance(term, Compare | Junction | Not | Total | Arithmetic)
    return is_made_of_parts and all(ignores_order(digits, part, cells) for part in term.parts())


def _is_extreme(value: Value, is_largest: bool) -> bool:
    return isinstance(value, Extreme) and value.is_largest == is_largest


def result_in(test: Test) -> Result | None:
    """For a test that `ignores_order`."""
    if not isinstance(test, Compare) or test.op != "==":
        return None
    for one, other in ((test.left, test.right), (test.right, test.left)):
        if isinstance(one, Product) and isinstance(other, Constant):
            return Result(Operation.PRODUCT, other.number)
        if _is_extreme(one, True) and isinstance(other, Arithmetic) and other.op == "*":
            for factor, least in (other.values, other.values[::-1]):
                if isinstance(factor, Constant) and _is_extreme(least, False):
                    return Result(Operation.QUOTIENT, factor.number)
        gap = total([one], [other])
        is_of_two = len(gap.added) == len(gap.taken) == 1
        if is_of_two and _is_extreme(gap.added[0], True) and _is_extreme(gap.taken[0], False):
            return Result(Operation.DIFFERENCE, -gap.constant)
    return None
