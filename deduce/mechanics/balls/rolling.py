"""The techniques that look one move ahead. They differ in how much they may know of the depths round a spot."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import partial

from deduce.board.edges import LINE
from deduce.engine.argument import Argument, Grounds
from deduce.engine.facts import Fact, has, value_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.balls.mechanic import RollingBalls
from deduce.mechanics.balls.next_move import RESTS, NextMove
from deduce.mechanics.balls.spots import Spot
from deduce.mechanics.balls.wording import MoveWording
from deduce.reasoning.cases import narrowing
from deduce.reasoning.citing import settled


class DepthsUsed(Enum):
    """Which of the neighbouring spots' depths a technique may use."""

    NOTHING = auto()
    EXACT_BELOW = auto()
    EXACT = auto()
    ALL = auto()


def _walls(move: NextMove) -> list[Fact]:
    """The floor comes first, by itself, except under a ball that can't move."""
    spot, marks = move.spot, move.marks
    values = {spot.floor: move.floor()}
    if marks[spot.floor] == LINE or move.own == RESTS:
        values.update({slope.cliff: move.cliff(index) for index, slope in enumerate(spot.slopes)})
    facts = [has(edge, value) for edge, value in values.items() if value != OPEN and marks[edge] == OPEN]
    return sorted(facts, key=lambda fact: -value_of(fact))


def _pencilling(state: State, spot: Spot, depths: int) -> list[Fact]:
    """A printed ball needs no pencil marks."""
    return narrowing(state, spot.variable, depths) if spot.ball is None else []


class _OneMoveAhead(Technique):
    uses = DepthsUsed.ALL

    def __init__(self, balls: RollingBalls) -> None:
        self._balls = balls
        self._spots = [(spot, spot.edges, spot.neighbours) for spot in balls.spots if spot.below]

    def units(self) -> Sequence[Sequence[int]]:
        return [[*edges, spot.variable, *(other.variable for other in near)] for spot, edges, near in self._spots]

    def _wants(self, depths: int) -> bool:
        """Whether a spot with these depths is this technique's business."""
        return depths.bit_count() == 1

    def _conclusions(self, state: State, move: NextMove) -> list[list[Fact]]:
        return [_walls(move)]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        spot, edges, near = self._spots[unit]
        if not self._wants(own := spot.depths(state)):
            return
        depths = {other: other.depths(state) for other in near}
        if self.uses is not DepthsUsed.ALL:
            for other, seen in depths.items():
                is_used = self.uses is DepthsUsed.EXACT or (self.uses is DepthsUsed.EXACT_BELOW and other is spot.below)
                if not is_used or seen.bit_count() != 1:
                    depths[other] = other.any_depth
        depths[spot] = own
        move = NextMove(spot, {edge: state.placed[edge] for edge in edges}, depths)
        if not move.possible:
            yield Finding((), partial(self._argue, move))
            return
        for facts in self._conclusions(state, move):
            if facts:
                yield Finding(facts, partial(self._argue, move))

    def _argue(self, seen: NextMove, state: State, wanted: Sequence[Fact]) -> Argument:
        move = seen.trimmed(state, wanted)
        grounds = Grounds(settled(state, move.marked_edges())) + move.grounds(state, wanted)
        return Argument(grounds, MoveWording(self._balls.walls, move).account)


class ZeroBall(_OneMoveAhead):
    uses = DepthsUsed.NOTHING

    def _wants(self, depths: int) -> bool:
        return depths == RESTS


class MustMove(_OneMoveAhead):
    uses = DepthsUsed.NOTHING


class StackedBalls(_OneMoveAhead):
    uses = DepthsUsed.EXACT_BELOW


class DeeperNeighbour(_OneMoveAhead):
    uses = DepthsUsed.EXACT


class DepthCeiling(_OneMoveAhead):
    def _wants(self, depths: int) -> bool:
        return True

    def _conclusions(self, state: State, move: NextMove) -> list[list[Fact]]:
        handed_on = move.handed_on().items()
        return [_pencilling(state, other, left) for other, left in handed_on]


class PhantomBall(_OneMoveAhead):
    uses = DepthsUsed.EXACT

    def _conclusions(self, state: State, move: NextMove) -> list[list[Fact]]:
        exact = ((other, left) for other, left in move.handed_on().items() if left.bit_count() == 1)
        return [_pencilling(state, other, left) for other, left in exact if left & other.depths(state)]


class DepthRange(_OneMoveAhead):
    def _wants(self, depths: int) -> bool:
        return True

    def _conclusions(self, state: State, move: NextMove) -> list[list[Fact]]:
        return [_walls(move), _pencilling(state, move.spot, move.possible)]
