"""Whole numbers that depend on the marks."""

import operator
from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import product
from math import prod

from deduce.engine.english import MOST_CASES
from deduce.engine.facts import bits
from deduce.reasoning.terms.term import Masks, Range, Term, Test, Value, either, range_of
from deduce.reasoning.terms.tests import ALWAYS, NEVER, Is

_NOUGHT = Range(0, 0)
_MOST_LISTED = 64


class Constant(Value):
    def __init__(self, number: int) -> None:
        self.number = number
        self._range = Range(number, number)

    def parts(self) -> Iterable[Term]:
        return ()

    def range(self, masks: Masks) -> Range:
        return self._range


class Lookup(Value):
    """A number for each value of one variable. A cell's digit is one, and so is the 1 or 0 that a count gives it."""

    def __init__(self, variable: int, table: Mapping[int, int]) -> None:
        self.variable = variable
        self.table = table
        self.variables = (variable,)
        self._ranges: dict[int, Range] = {}

    def parts(self) -> Iterable[Term]:
        return ()

    @cached_property
    def is_plain(self) -> bool:
        """Whether it is just the variable's value."""
        return all(value == number for value, number in self.table.items())

    def range(self, masks: Masks) -> Range:
        mask = masks[self.variable]
        if mask not in self._ranges:
            self._ranges[mask] = range_of(self.table[value] for value in bits(mask))
        return self._ranges[mask]


class When(Value):
    """The value if the test holds, and otherwise 0."""

    def __init__(self, test: Test, value: Value) -> None:
        self.test = test
        self.value = value

    def parts(self) -> Iterable[Term]:
        return self.test, self.value

    def range(self, masks: Masks) -> Range:
        verdict = self.test.truth(masks)
        if verdict is False:
            return _NOUGHT
        return self.value.range(masks) if verdict else _or_nought(self.value.range(masks))


@lru_cache(maxsize=4096)
def _or_nought(numbers: Range) -> Range:
    return either([_NOUGHT, numbers])


ZERO, ONE = Constant(0), Constant(1)


def when(test: Test, value: Value = ONE) -> Value:
    if test is NEVER or (isinstance(value, Constant) and not value.number):
        return ZERO
    if isinstance(test, Is) and value.variables in ((), test.variables):
        numbers = {each: value.range({test.variable: 1 << each}).least for each in bits(test.domain)}
        return Lookup(test.variable, {each: number * (test.mask >> each & 1) for each, number in numbers.items()})
    return value if test is ALWAYS else When(test, value)


class Total(Value):
    """The `added` values and a `constant`, less the `taken` ones."""

    def __init__(self, added: Sequence[Value], taken: Sequence[Value] = (), constant: int = 0) -> None:
        self.added = added
        self.taken = taken
        self.constant = constant

    def parts(self) -> Iterable[Term]:
        return *self.added, *self.taken

    def range(self, masks: Masks) -> Range:
        least = most = self.constant
        unknown = []
        for value in self.added:
            low, high, listed = value.range(masks)
            least, most = least + low, most + high
            if low != high:
                unknown.append((1, low, listed))
        for value in self.taken:
            low, high, listed = value.range(masks)
            least, most = least - high, most - low
            if low != high:
                unknown.append((-1, high, listed))
        if len(unknown) == 1:
            [(sign, at_least, listed)] = unknown
            if listed:
                return Range(least, most, frozenset(least + sign * (number - at_least) for number in listed))
        return Range(least, most)


def total(added: Iterable[Value], taken: Iterable[Value] = ()) -> Total:
    """Flat, with the constants gathered."""
    sides: dict[int, list[Value]] = {1: [], -1: []}
    constant = 0
    for sign, values in ((1, added), (-1, taken)):
        for value in values:
            if isinstance(value, Total):
                sides[sign] += value.added
                sides[-sign] += value.taken
                constant += sign * value.constant
            elif value.variables:
                sides[sign].append(value)
            else:
                constant += sign * value.range({}).least
    return Total(sides[1], sides[-1], constant)


class Formula(Value):
    """Worked out for each number that its one unknown part may be, or a few cases of several. Else only bounded."""

    def __init__(self, values: Sequence[Value]) -> None:
        self.values = values

    def parts(self) -> Iterable[Term]:
        return self.values

    @abstractmethod
    def of(self, numbers: Sequence[int]) -> int: ...

    @abstractmethod
    def bounds(self, ranges: Sequence[Range]) -> Range: ...

    def range(self, masks: Masks) -> Range:
        ranges = [value.range(masks) for value in self.values]
        choices = [len(each.listed) if each.listed else each.most - each.least + 1 for each in ranges]
        cases = prod(choices)
        if cases <= MOST_CASES or cases == max(choices) <= _MOST_LISTED:
            return range_of(map(self.of, product(*(each.numbers() for each in ranges))))
        return self.bounds(ranges)


def _largest_size(each: Range) -> int:
    return max(-each.least, each.most)


class Product(Formula):
    """With noughts left out."""

    def of(self, numbers: Sequence[int]) -> int:
        return prod(filter(None, numbers))

    def bounds(self, ranges: Sequence[Range]) -> Range:
        most = prod(_largest_size(each) or 1 for each in ranges)
        is_positive = all(each.least >= 0 for each in ranges)
        return Range(prod(each.least or 1 for each in ranges) if is_positive else -most, most)


class Extreme(Formula):
    """The largest or the smallest, with noughts left out."""

    def __init__(self, values: Sequence[Value], is_largest: bool) -> None:
        super().__init__(values)
        self.is_largest = is_largest

    def of(self, numbers: Sequence[int]) -> int:
        return (max if self.is_largest else min)(filter(None, numbers), default=0)

    def bounds(self, ranges: Sequence[Range]) -> Range:
        present = [each for each in ranges if not each.allows(0)]
        least, most = min(each.least for each in ranges), max(each.most for each in ranges)
        if not present:
            return Range(least, most)
        if self.is_largest:
            return Range(max(each.least for each in present), most)
        return Range(least or 1, min(each.most for each in present))


class Rises(Formula):
    """How many are higher than 0 and than all before them."""

    def of(self, numbers: Sequence[int]) -> int:
        return self.bounds([Range(number, number) for number in numbers]).least

    def bounds(self, ranges: Sequence[Range]) -> Range:
        least = most = surely_reached = perhaps_reached = 0
        for each in ranges:
            if each.least > perhaps_reached:
                least += 1
            if each.most > surely_reached:
                most += 1
            surely_reached, perhaps_reached = max(surely_reached, each.least), max(perhaps_reached, each.most)
        return Range(least, most)


_OPERATIONS: dict[str, Callable[..., int]] = {
    "abs": abs,
    "*": operator.mul,
    "//": lambda left, right: left // right if right else 0,
    "%": lambda left, right: left % right if right else 0,
}


class Arithmetic(Formula):
    """`op` is `*`, `//`, `%` or `abs`."""

    def __init__(self, op: str, values: Sequence[Value]) -> None:
        super().__init__(values)
        self.op = op

    def of(self, numbers: Sequence[int]) -> int:
        return _OPERATIONS[self.op](*numbers)

    def bounds(self, ranges: Sequence[Range]) -> Range:
        left, right = ranges[0], ranges[-1]
        if self.op == "abs":
            return Range(max(left.least, -left.most, 0), _largest_size(left))
        if self.op == "%":
            return Range(min(right.least + 1, 0), max(right.most - 1, 0))
        if self.op == "//" and right.least <= 0:
            return Range(-_largest_size(left), _largest_size(left))
        corners = [*map(self.of, product((left.least, left.most), (right.least, right.most)))]
        return Range(min(corners), max(corners))


class Nth(Value):
    """The value of the member at a `place`, from 1, among those that are `present`; or 0."""

    def __init__(self, place: Value, present: Sequence[Test], values: Sequence[Value]) -> None:
        self.place = place
        self.present = present
        self.values = values

    def parts(self) -> Iterable[Term]:
        return self.place, *self.present, *self.values

    def range(self, masks: Masks) -> Range:
        place, found = self.place.range(masks), []
        fewest = most = 0
        for test, value in zip(self.present, self.values, strict=True):
            verdict = test.truth(masks)
            if verdict is not False and place.meets(Range(fewest + 1, most + 1)):
                found.append(value.range(masks))
            if verdict:
                fewest += 1
            if verdict is not False:
                most += 1
        if place.least < 1 or place.most > fewest:
            found.append(_NOUGHT)
        return either(found)


class Run(Value):
    """How many of the tests hold before the first that fails."""

    def __init__(self, tests: Sequence[Test]) -> None:
        self.tests = tests

    def parts(self) -> Iterable[Term]:
        return self.tests

    def range(self, masks: Masks) -> Range:
        lengths = []
        for length, test in enumerate(self.tests):
            verdict = test.truth(masks)
            if not verdict:
                lengths.append(length)
            if verdict is False:
                return range_of(lengths)
        return range_of([*lengths, len(self.tests)])
