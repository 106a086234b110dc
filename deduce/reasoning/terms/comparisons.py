"""Tests on values."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from deduce.reasoning.terms.term import Masks, Term, Test, Value

OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
# The same comparison, with its sides swapped.
MIRRORED = {"==": "==", "!=": "!=", "<": ">", ">": "<", "<=": ">=", ">=": "<="}


class Compare(Test):
    def __init__(self, op: str, left: Value, right: Value) -> None:
        self.op = op
        self.left = left
        self.right = right

    def parts(self) -> Iterable[Term]:
        return self.left, self.right

    def truth(self, masks: Masks) -> bool | None:
        op, left, right = self.op, self.left.range(masks), self.right.range(masks)
        if op in ("==", "!="):
            if not left.meets(right):
                return op == "!="
            return op == "==" if left.is_known and right.is_known else None
        if op in (">", ">="):
            left, right = right, left
        gap = 1 if op in ("<", ">") else 0
        if left.most + gap <= right.least:
            return True
        return False if left.least + gap > right.most else None


class Distinct(Test):
    """No value but 0 repeats."""

    def __init__(self, values: Sequence[Value]) -> None:
        self.values = values

    def parts(self) -> Iterable[Term]:
        return self.values

    def truth(self, masks: Masks) -> bool | None:
        ranges = [each for each in (value.range(masks) for value in self.values) if each.least or each.most]
        known = [each.least for each in ranges if each.is_known]
        if len({*known}) < len(known):
            return False
        return None if any(one.meets(other) for one, other in combinations(ranges, 2)) else True
