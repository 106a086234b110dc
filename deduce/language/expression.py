"""An expression that has been checked."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property


class Kind(StrEnum):
    TEST = "test"
    VALUE = "value"
    SCOPE = "scope"
    LIST = "list of numbers"
    RUNS = "list of runs"
    SHAPE = "shape"


@dataclass(frozen=True, eq=False)
class Expr:
    """`op` is a word, function or operator of the language, or one of these:

    literal                 the whole number `value`
    state, symbol, setting  the rule file's own word `name`; a setting is one of its `values`
    has_number, has_digit   `number` and `digit` as tests
    amount                  a test as a value: 1 or 0
    both                    `+` on scopes
    list                    numbers in brackets
    among                   `in numbers`
    same_runs, same_shape   `==` on those; the `blocks` or `ring` comes first
    this, head, tail        its one argument, said of that cell

    `in (A, B)`, `not in` and `A < B < C` become plain comparisons, and `group(TEST)` is `group(TEST, cells)` at the top
    level and `group(TEST, itself)` in a test.
    """

    op: str
    kind: Kind
    args: tuple["Expr", ...] = ()
    name: str = ""
    value: int = 0

    def walk(self) -> Iterator["Expr"]:
        yield self
        for argument in self.args:
            yield from argument.walk()

    @cached_property
    def ops(self) -> frozenset[str]:
        """Its own and those of all its parts."""
        return frozenset({self.op}).union(*(argument.ops for argument in self.args))

    @cached_property
    def size(self) -> int:
        """How many parts a walk would meet. One that is shared counts each time."""
        return 1 + sum(argument.size for argument in self.args)

    def conjuncts(self) -> list["Expr"]:
        """The tests that `and` joins, or itself."""
        return [part for argument in self.args for part in argument.conjuncts()] if self.op == "and" else [self]

    @property
    def is_printed(self) -> bool:
        """Whether it reads nothing that a solver fills in."""
        return self.ops.isdisjoint(_FILLED_IN)

    @property
    def reads_subject(self) -> bool:
        """Inside a function: whether it depends on more than the cell being looked at."""
        return not self.ops.isdisjoint(_OF_THE_SUBJECT)


DIGIT_OPS = frozenset({"digit", "has_digit", "blank", "odd", "even"})
LINK_OPS = frozenset({"visited", "straight", "turn", "linked", "arm", "crossings"})
WALL_OPS = frozenset({"inside", "sides"})
REGION_OPS = frozenset({"region", "largest_region", "borders"})
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
_FILLED_IN = DIGIT_OPS | LINK_OPS | WALL_OPS | {"state"}
_OF_THE_SUBJECT = frozenset({"this", "head", "tail", "cells", "rest", "ahead", "distance", "no_twin"})
