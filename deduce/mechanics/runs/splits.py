"""A split is one way to share a number among its four arms. A set of splits is a bit mask over the number's table."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTION_NAMES, DIRECTIONS, RIGHT, UP, opposite
from deduce.engine.argument import Grounds
from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, has, variable_of
from deduce.engine.words import CASE, Place
from deduce.mechanics.runs.number import Number, Position
from deduce.reasoning.bans import few_covering, ruled_out

# Past this, a number has far more splits than a person would weigh, and only the counting techniques look at it.
_MOST_TRIED = 20_000


class Splits:
    def __init__(self, value: int, rooms: tuple[int, ...], two_arms: bool) -> None:
        self.two_arms = two_arms
        # The last arm makes up what the others leave.
        *first_rooms, last_room = rooms
        firsts = product(*(range(room + 1) for room in first_rooms))
        self.lengths = [(*arms, value - sum(arms)) for arms in firsts if 0 <= value - sum(arms) <= last_room]
        if two_arms:
            self.lengths = [arms for arms in self.lengths if arms.count(0) == 2]
        self.every = (1 << len(self.lengths)) - 1
        # Indexed by direction, then length: the splits with at least that long an arm, or that long a whole line.
        self.arm = [_at_least([arms[way] for arms in self.lengths], value) for way in DIRECTIONS]
        self._line = [
            _at_least([arms[way] + arms[opposite(way)] for arms in self.lengths], value) for way in (UP, RIGHT)
        ]

    def line(self, way: int, length: int) -> int:
        """The splits whose line through the number, this way and the opposite, is at least so long."""
        masks = self._line[way & 1]
        return masks[max(0, min(length, len(masks) - 1))]

    def exact_line(self, way: int, length: int) -> int:
        return self.line(way, length) & ~self.line(way, length + 1)

    def stopping(self, way: int, length: int) -> int:
        return self.arm[way][length] & ~self.arm[way][length + 1]

    def of(self, mask: int) -> list[tuple[int, ...]]:
        return [self.lengths[index] for index in bits(mask)]

    def longest_arm(self, mask: int, way: int) -> int:
        return max((arms[way] for arms in self.of(mask)), default=0)

    def line_lengths(self, mask: int, way: int) -> list[int]:
        return sorted({arms[way] + arms[opposite(way)] for arms in self.of(mask)})

    def against(self, way: int, index: int, value: int) -> int:
        """The splits that disagree with a line, or an empty gap, at the ray's `index`th edge."""
        return self.stopping(way, index) if value == LINE else self.arm[way][index + 1]


def _at_least(lengths: Sequence[int], value: int) -> list[int]:
    masks = [0] * (value + 2)
    for index, length in enumerate(lengths):
        masks[length] |= 1 << index
    for length in range(value, -1, -1):
        masks[length] |= masks[length + 1]
    return masks


_shared_splits = lru_cache(maxsize=2048)(Splits)


class _Mark(NamedTuple):
    """A mark on one of the rays, with the splits that it rules out."""

    fact: Fact
    mask: int


class Choices:
    """One number's splits, and those that are `fitting` the marks so far.

    On a loop, `loop_rules` has for each node the rule that it has two lines or none. Otherwise it is empty.
    """

    def __init__(self, number: Number, values: Sequence[int], loop_rules: Sequence[str]) -> None:
        self.number = number
        self.loop_rules = loop_rules
        self.splits = splits = _shared_splits(number.value, number.printed_rooms, bool(loop_rules))
        self._marks: list[_Mark] = []
        for way, ray in enumerate(number.near):
            for index, edge in enumerate(ray):
                value = values[edge]
                if value in (LINE, EMPTY):
                    self._marks.append(_Mark(has(edge, value), splits.against(way, index, value)))
                if value == EMPTY:
                    break
        self.fitting = splits.every & ~ruled_out(self._marks)

    def marks(self) -> list[Fact]:
        """All those on its rays, up to the first cross on each."""
        return [mark.fact for mark in self._marks]

    def arm_lengths(self, way: int) -> list[int]:
        """Where the marks on one ray let its arm end. The last may stand for any that are longer."""
        ray, marks = self.number.near[way], self.marks()
        room = next((index for index, edge in enumerate(ray) if has(edge, EMPTY) in marks), len(ray))
        return [*(length for length in range(room) if has(ray[length], LINE) not in marks), room]

    def rules_at(self, node: int) -> Sequence[str]:
        """What says that the loop, if there is one, enters and leaves the node just once."""
        return self.loop_rules[node : node + 1]

    def grounds(self, mask: int) -> Grounds:
        """Why these are all the splits, with a few marks that rule out those in the mask that do not fit."""
        marks = few_covering(mask & self.splits.every & ~self.fitting, self._marks)
        return Grounds(sorted(mark.fact for mark in marks), [self.number.clue], self.rules_at(self.number.node))

    def ruled_out_along(self, way: int) -> int:
        """The splits that the marks in one line rule out, whatever the other line does."""
        return ruled_out(self._marks_along(way))

    def cite_along(self, way: int, mask: int) -> list[Fact]:
        """A few of the marks in one line, which rule out as much of the mask as they all do."""
        return [mark.fact for mark in few_covering(mask & self.ruled_out_along(way), self._marks_along(way))]

    def _marks_along(self, way: int) -> list[_Mark]:
        edges = {*self.number.near[way], *self.number.near[opposite(way)]}
        return [mark for mark in self._marks if variable_of(mark.fact) in edges]

    def edges_under(self, index: int) -> dict[int, int]:
        """What one split makes of the rays: each arm's lines, and the empty gap at its tip."""
        edges = {}
        for ray, length in zip(self.number.near, self.splits.lengths[index], strict=True):
            edges.update(dict.fromkeys(ray[:length], LINE))
            edges.update(dict.fromkeys(ray[length : length + 1], EMPTY))
        return edges

    def listed(self, mask: int) -> str:
        """Such as "two up and one left, or one up and two left"."""
        if self.number.value == 1:
            return listing((DIRECTION_NAMES[arms.index(1)] for arms in self.splits.of(mask)), "or")
        phrases = [self.number.lengths_phrase(arms) for arms in self.splits.of(mask)]
        if len(phrases) > 2:
            return "; ".join([*phrases[:-1], f"or {phrases[-1]}"])
        return ", or ".join(phrases)

    def named(self, mask: int) -> Place:
        """The same list. If it has just one split, a picture draws that."""
        edges = self.edges_under(mask.bit_length() - 1) if mask.bit_count() == 1 else {}
        return Place(self.listed(mask), CASE, supposed=tuple(has(edge, value) for edge, value in edges.items()))


def choices_of(number: Number, position: Position, loop_rules: Sequence[str]) -> Choices | None:
    """None for a number that is complete, or that has too many splits to weigh."""
    rooms = number.printed_rooms
    if sum(number.seen(position.candidates)) >= number.value or number.value > sum(rooms):
        return None
    up, right, down, _ = rooms
    if (up + 1) * (right + 1) * (down + 1) > _MOST_TRIED:
        return None
    return Choices(number, position.placed, loop_rules)
