"""What every test and value has."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple, Protocol


class Masks(Protocol):
    """The candidates of each variable, such as `State.candidates`. None of those that a term reads may be empty."""

    def __getitem__(self, variable: int, /) -> int: ...


class Term:
    # It is no `ABC`, since that makes `isinstance` slow, and terms are built by looking at their parts.

    @abstractmethod
    def parts(self) -> Iterable["Term"]: ...

    @cached_property
    def variables(self) -> tuple[int, ...]:
        """In the order in which it first reads them."""
        return tuple(dict.fromkeys(variable for part in self.parts() for variable in part.variables))


class Test(Term):
    __test__ = False

    @abstractmethod
    def truth(self, masks: Masks) -> bool | None:
        """None for "perhaps"."""


class Range(NamedTuple):
    """What a value may still be: a whole number from `least` to `most`, and one of those `listed`, if any are."""

    least: int
    most: int
    listed: frozenset[int] | None = None

    @property
    def is_known(self) -> bool:
        return self.least == self.most

    def allows(self, number: int) -> bool:
        return self.least <= number <= self.most if self.listed is None else number in self.listed

    def numbers(self) -> Sequence[int] | frozenset[int]:
        return range(self.least, self.most + 1) if self.listed is None else self.listed

    def meets(self, other: "Range") -> bool:
        if self.most < other.least or other.most < self.least:
            return False
        if self.listed is not None:
            return any(map(other.allows, self.listed))
        return other.listed is None or any(map(self.allows, other.listed))


def range_of(numbers: Iterable[int]) -> Range:
    listed = frozenset(numbers)
    return Range(min(listed), max(listed), listed)


def either(ranges: Sequence[Range]) -> Range:
    if all(each.listed is not None or each.is_known for each in ranges):
        return range_of(number for each in ranges for number in each.numbers())
    return Range(min(each.least for each in ranges), max(each.most for each in ranges))


class Value(Term):
    @abstractmethod
    def range(self, masks: Masks) -> Range: ...
