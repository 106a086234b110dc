"""The techniques that look one move ahead. They differ in how much they may know of the depths round a spot."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import partial

from deduce.board.edges import LINE
from deduce.engine.facts import Fact, bits, has, lacks, value_of
from deduce.engine.legacy import OldArgument
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.balls.citing import grounds
from deduce.mechanics.balls.mechanic import RollingBalls
from deduce.mechanics.balls.outlook import Outlook
from deduce.mechanics.balls.spots import Spot
from deduce.mechanics.balls.story import Story
from deduce.reasoning.citing import settled


class Sight(Enum):
    """What a technique sees of the neighbouring spots' depths."""

    NOTHING = auto()
    EXACT_BELOW = auto()
    EXACT = auto()
    ALL = auto()


def _walls(outlook: Outlook) -> list[Fact]:
    """The floor comes first, by itself, except under a ball that can't move."""
    spot, marks = outlook.spot, outlook.marks
    values = {spot.floor: outlook.floor()}
    if marks[spot.floor] == LINE or outlook.own == 1:
        values.update({slope.cliff: outlook.cliff(index) for index, slope in enumerate(spot.slopes)})
    facts = [has(edge, value) for edge, value in values.items() if value != OPEN and marks[edge] == OPEN]
    return sorted(facts, key=lambda fact: -value_of(fact))


def _narrowing(spot: Spot, before: int, after: int) -> list[Fact]:
    if spot.ball is not None or before == after:
        return []
    if after.bit_count() == 1:
        return [has(spot.variable, after.bit_length() - 1)]
    return [lacks(spot.variable, depth) for depth in bits(before & ~after)]


class _OneMoveAhead(Technique):
    sight = Sight.ALL

    def __init__(self, balls: RollingBalls) -> None:
        self._balls = balls
        self._spots = [(spot, spot.edges, spot.neighbours) for spot in balls.spots if spot.below]

    def units(self) -> Sequence[Sequence[int]]:
        return [[*edges, spot.variable, *(other.variable for other in near)] for spot, edges, near in self._spots]

    def _wants(self, depths: int) -> bool:
        """Whether a spot with these depths is this technique's business."""
        return depths.bit_count() == 1

    def _conclusions(self, state: State, outlook: Outlook) -> list[list[Fact]]:
        return [_walls(outlook)]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        spot, edges, near = self._spots[unit]
        if not self._wants(own := spot.depths(state)):
            return
        depths = {other: other.depths(state) for other in near}
        if self.sight is not Sight.ALL:
            for other, seen in depths.items():
                is_in_sight = self.sight is Sight.EXACT or (self.sight is Sight.EXACT_BELOW and other is spot.below)
                if not is_in_sight or seen.bit_count() != 1:
                    depths[other] = other.any_depth
        depths[spot] = own
        outlook = Outlook(spot, {edge: state.placed[edge] for edge in edges}, depths)
        if not outlook.possible:
            yield Finding((), partial(self._argue, outlook))
            return
        for facts in self._conclusions(state, outlook):
            if facts:
                yield Finding(facts, partial(self._argue, outlook))

    def _argue(self, seen: Outlook, state: State, wanted: Sequence[Fact]) -> OldArgument:
        outlook, edges, pencilled, balls = grounds(state, seen, wanted)
        premises, clues = [*settled(state, edges), *pencilled], [self._balls.grid.name(ball.cell) for ball in balls]
        return OldArgument(
            Story(self._balls, outlook).words, premises, clues, nodes=[spot.cell for spot in seen.depths]
        )


class ZeroBall(_OneMoveAhead):
    sight = Sight.NOTHING

    def _wants(self, depths: int) -> bool:
        return depths == 1


class MustMove(_OneMoveAhead):
    sight = Sight.NOTHING


class StackedBalls(_OneMoveAhead):
    sight = Sight.EXACT_BELOW


class DeeperNeighbour(_OneMoveAhead):
    sight = Sight.EXACT


class DepthCeiling(_OneMoveAhead):
    def _wants(self, depths: int) -> bool:
        return True

    def _conclusions(self, state: State, outlook: Outlook) -> list[list[Fact]]:
        handed_on = outlook.handed_on().items()
        return [_narrowing(other, other.depths(state), other.depths(state) & left) for other, left in handed_on]


class PhantomBall(_OneMoveAhead):
    sight = Sight.EXACT

    def _conclusions(self, state: State, outlook: Outlook) -> list[list[Fact]]:
        exact = ((other, left) for other, left in outlook.handed_on().items() if left.bit_count() == 1)
        return [_narrowing(other, other.depths(state), left) for other, left in exact if left & other.depths(state)]


class DepthRange(_OneMoveAhead):
    def _wants(self, depths: int) -> bool:
        return True

    def _conclusions(self, state: State, outlook: Outlook) -> list[list[Fact]]:
        return [_walls(outlook), _narrowing(outlook.spot, outlook.own, outlook.possible)]
