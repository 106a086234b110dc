"""What a demand says about digits, read from its terms."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deduce.board.digits import BLANK, Digits
from deduce.engine.facts import bits
from deduce.language.grounding.demands import Demand
from deduce.reasoning.digitsets import mask_of
from deduce.reasoning.terms.comparisons import MIRRORED, Compare, Distinct
from deduce.reasoning.terms.term import Test, Value
from deduce.reasoning.terms.tests import ALWAYS, AllOf, AnyOf, Is, Not, any_of, negated
from deduce.reasoning.terms.values import ONE, Constant, Extreme, Lookup, Total, When


class Ban(NamedTuple):
    """Two cells can't both have the same one of these `digits`."""

    cell: int
    other: int
    digits: int


def digit_cell(digits: Digits, value: Value) -> int | None:
    """The variable, if the value is just one cell's digit."""
    is_digit = isinstance(value, Lookup) and value.variable in digits.variables and value.is_plain
    return value.variables[0] if is_digit else None


def digit_cells(digits: Digits, values: Sequence[Value]) -> list[int] | None:
    """The same for several values of different cells. Noughts, as from holes, are left out."""
    found = [digit_cell(digits, value) for value in values if not (isinstance(value, Constant) and not value.number)]
    cells = [cell for cell in found if cell is not None]
    return cells if len({*cells}) == len(found) else None


def clauses_of(demand: Demand) -> list[Test]:
    """Tests that must all hold, each with the guard taken in."""
    test = _none_of(demand.test) or demand.test
    parts = test.tests if isinstance(test, AllOf) else [test]
    if demand.guard is ALWAYS:
        return [*parts]
    return [any_of([negated(demand.guard), part]) for part in parts]


def _none_of(test: Test) -> Test | None:
    """A count that must be nought, as a ban on each thing that it counts."""
    if not isinstance(test, Compare):
        return None
    for count, limit, op in ((test.left, test.right, test.op), (test.right, test.left, MIRRORED[test.op])):
        if isinstance(count, Total) and isinstance(limit, Constant) and not count.taken:
            counted = [term.test for term in count.added if isinstance(term, When) and term.value is ONE]
            is_nought = (op, limit.number - count.constant) in (("==", 0), ("<=", 0), ("<", 1))
            if is_nought and counted and len(counted) == len(count.added):
                return negated(any_of(counted))
    return None


def differing(digits: Digits, demand: Demand) -> list[int] | None:
    """The cells, if all that it says is that no digit repeats among them."""
    if demand.guard is ALWAYS and isinstance(demand.test, Distinct):
        return digit_cells(digits, demand.test.values)
    return None


def ban_in(digits: Digits, clause: Test) -> Ban | None:
    """For "these two differ", perhaps with "unless one is such a digit". Here a blank counts as a digit."""
    if len(clause.variables) != 2:
        return None
    parts = clause.tests if isinstance(clause, AnyOf) else [clause]
    others = [part for part in parts if not isinstance(part, Is)]
    if len(others) != 1:
        return None
    [test] = others
    op = "!="
    if isinstance(test, Not):
        test, op = test.test, "=="
    if not isinstance(test, Compare) or test.op != op:
        return None
    cells = digit_cells(digits, [test.left, test.right])
    if cells is None or len(cells) != 2:
        return None
    banned = digits.domain
    for part in parts:
        if isinstance(part, Is):
            banned &= ~part.mask
    return Ban(cells[0], cells[1], banned)


def limits_in(digits: Digits, demand: Demand) -> dict[int, int] | None:
    """The digits that it leaves to each cell, if it says nothing more than that."""
    limits: dict[int, int] = {}
    for clause in clauses_of(demand):
        if clause is ALWAYS:
            continue
        cells = clause.variables
        if not cells or any(cell not in digits.variables for cell in cells):
            return None
        if len(cells) > 1 and not _limits_each(digits, clause):
            return None
        for cell in cells:
            allowed = (digit for digit in bits(digits.domain) if _allows(clause, cell, digit))
            limits[cell] = limits.get(cell, digits.domain) & mask_of(allowed)
    return limits if all(limits.values()) else None


def _allows(clause: Test, cell: int, digit: int) -> bool:
    if len(clause.variables) == 1:
        return bool(clause.truth({cell: 1 << digit}))
    assert isinstance(clause, Compare)
    sides = [Constant(digit) if isinstance(side, Extreme) else side for side in (clause.left, clause.right)]
    return bool(Compare(clause.op, *sides).truth({}))


def _limits_each(digits: Digits, clause: Test) -> bool:
    """Whether it puts a ceiling on the largest of some digits, or a floor under the smallest."""
    if not isinstance(clause, Compare) or clause.op in ("==", "!="):
        return False
    low, high = (clause.left, clause.right) if clause.op in ("<", "<=") else (clause.right, clause.left)
    if isinstance(low, Extreme) and low.is_largest and isinstance(high, Constant):
        return digit_cells(digits, low.values) is not None
    if isinstance(high, Extreme) and not high.is_largest and isinstance(low, Constant) and not digits.has_blanks:
        return digit_cells(digits, high.values) is not None
    return False


def fewest_filled(digits: Digits, demand: Demand) -> int:
    """For a count of the digits or the blanks in some cells: how many must have a digit. For any other demand, 0."""
    test = demand.test
    if demand.guard is not ALWAYS or not isinstance(test, Compare) or not test.variables:
        return 0
    for count, limit in ((test.left, test.right), (test.right, test.left)):
        if isinstance(count, Total) and not limit.variables and _counts_filled(digits, count):
            return next(_fillings_allowed(test), 0)
    return 0


def _counts_filled(digits: Digits, count: Total) -> bool:
    """Whether it depends only on how many of its cells are blank."""
    terms = [*count.added, *count.taken]
    tables = [term.table for term in terms if isinstance(term, Lookup) and term.variable in digits.variables]
    if (count.added and count.taken) or not len(tables) == len(terms) == len(count.variables):
        return False
    return all(table == tables[0] for table in tables) and len({tables[0][digit] for digit in digits.values}) == 1


def _fillings_allowed(test: Test) -> Iterator[int]:
    cells = test.variables
    for filled in range(len(cells) + 1):
        if test.truth({cell: 1 << (1 if index < filled else BLANK) for index, cell in enumerate(cells)}):
            yield filled
