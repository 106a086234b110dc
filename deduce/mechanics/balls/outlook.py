"""One spot's moves, weighed against the depths of the spots that they lead to. A set of depths is a bit mask.

The line can't end at an inner dot, so a ball on a floor rolls off exactly where the line turns down in a cliff.
"""

from collections.abc import Mapping

from deduce.board.edges import EMPTY, LINE
from deduce.engine.state import OPEN
from deduce.mechanics.balls.spots import Slope, Spot

_RESTS = 1


def _from(least_of: int) -> int:
    """All the depths from the least of a set up."""
    return -(least_of & -least_of)


def _up_to(greatest_of: int) -> int:
    return (1 << greatest_of.bit_length()) - 1


class Outlook:
    """`marks` has a value for each of the spot's edges, and `depths` a set for it and for each spot that it touches."""

    def __init__(self, spot: Spot, marks: Mapping[int, int], depths: Mapping[Spot, int]) -> None:
        assert spot.below
        self.spot = spot
        self.marks = marks
        self.depths = depths
        self.own = depths[spot]
        # The depths that it would have by falling; and on a floor, those that each side would offer.
        self.by_falling = 0 if marks[spot.floor] == LINE else depths[spot.below] << 1
        self.offers = [self.by_rolling(slope) | _RESTS * (not self.must_roll(slope)) for slope in spot.slopes]
        one, other = [*self.offers, _RESTS, _RESTS][:2]
        self.on_floor = 0 if marks[spot.floor] == EMPTY else one & _from(other) | other & _from(one)
        self.possible = self.own & (self.by_falling | self.on_floor)

    def is_shut(self, slope: Slope) -> bool:
        return self.marks[slope.cliff] == EMPTY or LINE in (self.marks[slope.side], self.marks[slope.flat])

    def must_roll(self, slope: Slope) -> bool:
        return self.marks[slope.cliff] == LINE or self.marks[slope.side] == self.marks[slope.flat] == EMPTY

    def by_rolling(self, slope: Slope) -> int:
        """A ball that rolls off drops just as one in the cell beside it would."""
        if self.is_shut(slope):
            return 0
        return self.depths[slope.landing] << 1 & (self.depths[slope.beside] if slope.beside else -1)

    def usable(self, index: int) -> int:
        """Of one side's offers, those that give a right depth, or that the other side can make up for."""
        other = self.offers[1 - index] if len(self.offers) == 2 else _RESTS
        return self.offers[index] & (self.own & _from(other) | _up_to(self.own & other))

    def floor(self) -> int:
        """The floor's value, as far as the depths settle it."""
        return LINE if not self.own & self.by_falling else EMPTY if not self.own & self.on_floor else OPEN

    def cliff(self, index: int) -> int:
        if self.own & self.by_falling:
            return OPEN
        usable = self.usable(index)
        return EMPTY if usable == _RESTS else OPEN if usable & _RESTS else LINE

    def handed_on(self) -> dict[Spot, int]:
        """For each spot that a ball here is sure to reach, the depths that this leaves it."""
        spot = self.spot
        if spot.below and self.marks[spot.floor] == EMPTY:
            return {spot.below: self.own >> 1}
        if self.marks[spot.floor] == OPEN:
            return {}
        return {slope.landing: self.usable(i) >> 1 for i, slope in enumerate(spot.slopes) if self.must_roll(slope)}
