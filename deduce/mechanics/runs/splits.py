"""A split is one way to share a number among its four arms. A set of splits is a bit mask over the number's table."""

from collections.abc import Container, Sequence
from functools import lru_cache
from itertools import product

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTIONS, RIGHT, UP, opposite
from deduce.engine.facts import Fact, bits, has, variable_of
from deduce.mechanics.runs.number import Number

# Past this, a number has far more splits than a person would weigh, and only the counting techniques look at it.
_MOST_TRIED = 20_000


class Splits:
    def __init__(self, value: int, rooms: tuple[int, ...], two_arms: bool) -> None:
        self.two_arms = two_arms
        firsts = product(*(range(room + 1) for room in rooms[:3]))
        self.lengths = [(*arms, value - sum(arms)) for arms in firsts if 0 <= value - sum(arms) <= rooms[3]]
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


class Position:
    """One number's splits, and those that fit the marks so far."""

    def __init__(self, number: Number, splits: Splits, values: Sequence[int]) -> None:
        self.number = number
        self.splits = splits
        # Each mark on the rays, with the splits that it rules out.
        self.marks: list[tuple[Fact, int]] = []
        self.fitting = splits.every
        for way, ray in enumerate(number.near):
            for index, edge in enumerate(ray):
                value = values[edge]
                if value in (LINE, EMPTY):
                    against = splits.against(way, index, value)
                    self.marks.append((has(edge, value), against))
                    self.fitting &= ~against
                    if value == EMPTY:
                        break

    def cite(self, mask: int) -> list[Fact]:
        """A few marks that rule out every split in the mask that does not fit."""
        cited = []
        mask &= self.splits.every & ~self.fitting
        while mask:
            fact, against = max(self.marks, key=lambda mark: (mark[1] & mask).bit_count())
            cited.append(fact)
            mask &= ~against
        return sorted(cited)

    def ruled_out_by(self, edges: Container[int]) -> int:
        mask = 0
        for fact, against in self.marks:
            if variable_of(fact) in edges:
                mask |= against
        return mask

    def edges_under(self, index: int) -> dict[int, int]:
        """What one split makes of the rays: each arm's lines, and the empty gap at its tip."""
        edges = {}
        for ray, length in zip(self.number.near, self.splits.lengths[index], strict=True):
            edges.update(dict.fromkeys(ray[:length], LINE))
            edges.update(dict.fromkeys(ray[length : length + 1], EMPTY))
        return edges


def position_of(number: Number, values: list[int], two_arms: bool) -> Position | None:
    """None for a number that is complete, or that has too many splits to weigh."""
    rooms = number.printed_rooms
    if sum(number.drawn_arms(values)) >= number.value or number.value > sum(rooms):
        return None
    if (rooms[0] + 1) * (rooms[1] + 1) * (rooms[2] + 1) > _MOST_TRIED:
        return None
    return Position(number, _shared_splits(number.value, rooms, two_arms), values)
