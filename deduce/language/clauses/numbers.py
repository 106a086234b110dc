"""Whole numbers, as literals."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise, product
from math import inf

from deduce.engine.puzzle import PuzzleError
from deduce.language.clauses.gates import Gates, Literal

_MOST_PAIRS = 2_000_000


class Number:
    """It is made with a literal for being each of its `values`, or for being at least each. The others follow."""

    def __init__(
        self, gates: Gates, values: Sequence[int], exactly: Sequence[Literal] = (), at_least: Sequence[Literal] = ()
    ) -> None:
        self._gates = gates
        self.values = values
        self._exactly = dict(zip(values, exactly, strict=False))
        self._at_least = at_least

    @property
    def ladder(self) -> Sequence[Literal]:
        """For each value, that it is at least that."""
        if not self._at_least:
            above = [-self._gates.true]
            for value in self.values[:0:-1]:
                above.append(self._gates.either(above[-1], self._exactly[value]))
                self._gates.add(-self._exactly[value], -above[-2])
            self._at_least = [self._gates.true, *above[:0:-1]]
        return self._at_least

    def at_least(self, least: int) -> Literal:
        place = bisect_left(self.values, least)
        return self.ladder[place] if place < len(self.values) else -self._gates.true

    def equals(self, value: int) -> Literal:
        if value not in self._exactly:
            if value not in self.values:
                return -self._gates.true
            self._exactly[value] = self._gates.both(self.at_least(value), -self.at_least(value + 1))
        return self._exactly[value]


# A value is kept as the numbers that it is the sum of, since a comparison can often spare most of the adding.
Addends = list[Number]


class Arithmetic:
    def __init__(self, gates: Gates) -> None:
        self._gates = gates
        self._equal: dict[frozenset[Number], Literal] = {}

    def constant(self, value: int) -> Number:
        return Number(self._gates, [value], [self._gates.true], [self._gates.true])

    def one_of(self, literals: Mapping[int, Literal]) -> Number:
        """Just one of them holds."""
        values = sorted(value for value, literal in literals.items() if literal != -self._gates.true)
        # With none left, the clauses have no solution anyway.
        if not values:
            return self.constant(0)
        return Number(self._gates, values, [literals[value] for value in values])

    def amount(self, literal: Literal) -> Number:
        true = self._gates.true
        if abs(literal) == true:
            return self.constant(int(literal == true))
        return Number(self._gates, [0, 1], [-literal, literal], [true, literal])

    def count(self, literals: Iterable[Literal]) -> Addends:
        """How many of them hold."""
        return [self.amount(literal) for literal in literals if literal != -self._gates.true]

    def when(self, condition: Literal, number: Number) -> Number:
        """Nought unless the condition holds."""
        gates = self._gates
        if abs(condition) == gates.true:
            return number if condition == gates.true else self.constant(0)
        literals = {value: gates.both(condition, number.equals(value)) for value in number.values}
        return self.one_of(literals | {0: gates.either(-condition, number.equals(0))})

    def negated(self, number: Number) -> Number:
        values = [-value for value in reversed(number.values)]
        return Number(self._gates, values, at_least=[-number.at_least(1 - value) for value in values])

    def applied(self, function: Callable[[int, int], int], left: Number, right: Number) -> Number:
        gates = self._gates
        _check_size(left, right)
        results = {pair: function(*pair) for pair in product(left.values, right.values)}
        result = self._fresh(results.values())
        for (one, other), value in results.items():
            gates.add(-left.equals(one), -right.equals(other), result.equals(value))
        return result

    def _fresh(self, values: Iterable[int]) -> Number:
        gates, ordered = self._gates, sorted(set(values))
        ladder = [gates.true, *(gates.sink.fresh() for _ in ordered[1:])]
        for lower, higher in pairwise(ladder):
            gates.add(-higher, lower)
        return Number(gates, ordered, at_least=ladder)

    def whole(self, addends: Sequence[Number], ceiling: float = inf) -> Number:
        """Their sum. All that is past the `ceiling` counts as the ceiling."""
        if len(addends) <= 1:
            return addends[0] if addends else self.constant(0)
        halves = addends[: len(addends) // 2], addends[len(addends) // 2 :]
        least = [sum(number.values[0] for number in half) for half in halves]
        # Below the least sum, both halves would be cut down, and would then add up to less than the ceiling.
        ceiling = max(ceiling, sum(least))
        return self._added(
            self.whole(halves[0], ceiling - least[1]), self.whole(halves[1], ceiling - least[0]), ceiling
        )

    def _added(self, left: Number, right: Number, ceiling: float) -> Number:
        gates = self._gates
        if len(left.values) == 1:
            left, right = right, left
        if len(right.values) == 1:
            return Number(gates, [value + right.values[0] for value in left.values], at_least=left.ladder)
        _check_size(left, right)
        total = self._fresh(int(min(one + other, ceiling)) for one, other in product(left.values, right.values))
        for one in left.values:
            for other in right.values:
                value = int(min(one + other, ceiling))
                gates.add(-left.at_least(one), -right.at_least(other), total.at_least(value))
                if value == ceiling:
                    break
                gates.add(left.at_least(one + 1), right.at_least(other + 1), -total.at_least(value + 1))
        return total

    def compare(self, op: str, left: Addends, right: Addends) -> Literal:
        if op == "!=":
            return -self.compare("==", left, right)
        if op == "==" and len(left) == len(right) == 1:
            return self._are_equal(left[0], right[0])
        if all(any(len(number.values) > 1 for number in side) for side in (left, right)):
            return self._compare_unknowns(op, left, right)
        numbers = [*left, *map(self.negated, right)]
        target = -sum(number.values[0] for number in numbers if len(number.values) == 1)
        total = self.whole([number for number in numbers if len(number.values) > 1], target + 1)
        if op == "==":
            return total.equals(target)
        reaches = total.at_least(target + 1 if op in (">", "<=") else target)
        return reaches if op in (">", ">=") else -reaches

    def _compare_unknowns(self, op: str, left: Addends, right: Addends) -> Literal:
        """Neither side need be counted beyond what the other can reach."""
        ceiling = 1 + min(sum(number.values[-1] for number in side) for side in (left, right))
        one, other = self.whole(left, ceiling), self.whole(right, ceiling)
        if op == "==":
            return self._gates.both(self._reaches(one, other), self._reaches(other, one))
        reaches = self._reaches(one, other) if op in (">=", "<") else self._reaches(other, one)
        return reaches if op in (">=", "<=") else -reaches

    def _reaches(self, number: Number, other: Number) -> Literal:
        """That it is at least the other."""
        gates = self._gates
        reaches = gates.sink.fresh()
        for value in other.values:
            gates.add(-reaches, -other.at_least(value), number.at_least(value))
        for value in number.values:
            gates.add(reaches, -number.at_least(value), other.at_least(value + 1))
        return reaches

    def _are_equal(self, left: Number, right: Number) -> Literal:
        gates = self._gates
        for one, other in ((left, right), (right, left)):
            if len(one.values) == 1:
                return other.equals(one.values[0])
        pair = frozenset((left, right))
        if pair not in self._equal:
            self._equal[pair] = same = gates.sink.fresh()
            for value in sorted({*left.values, *right.values}):
                one_has, other_has = left.equals(value), right.equals(value)
                gates.add(-one_has, -other_has, same)
                gates.add(-same, -one_has, other_has)
                gates.add(-same, one_has, -other_has)
        return self._equal[pair]

    def rises(self, heights: Sequence[Number]) -> list[Literal]:
        """For each, that it beats all before it."""
        gates, found = self._gates, []
        levels = sorted({value for height in heights for value in height.values if value > 0})
        # That some earlier value is at least this.
        topped = dict.fromkeys(levels, -gates.true)
        for height in heights:
            found.append(gates.any_of(gates.both(height.at_least(level), -topped[level]) for level in levels))
            topped = {level: gates.either(topped[level], height.at_least(level)) for level in levels}
        return found

    def all_differ(self, numbers: Sequence[Number]) -> Literal:
        """Noughts aside."""
        gates = self._gates
        values = sorted({value for number in numbers for value in number.values} - {0})
        repeats = []
        for value in values:
            seen = -gates.true
            for number in numbers:
                repeats.append(gates.both(seen, number.equals(value)))
                seen = gates.either(seen, number.equals(value))
        differ = -gates.any_of(repeats)
        # N different values from among N are all of them. That follows, but a SAT solver is slow to count pigeons.
        lowest = values[: len(numbers)]
        if len(lowest) == len(numbers) > 2:
            strays = gates.any_of(n.equals(value) for n in numbers for value in n.values if value not in lowest)
            for value in lowest:
                gates.add(-differ, strays, *(number.equals(value) for number in numbers))
        return differ


def _check_size(left: Number, right: Number) -> None:
    if len(left.values) * len(right.values) > _MOST_PAIRS:
        raise PuzzleError("a rule's arithmetic has too many possible results on this grid")
