"""The techniques that look one move ahead. They differ in how much they may know of the depths round a spot."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import partial

from deduce.board.edges import LINE
from deduce.core.facts import Fact, bits, has, is_placement, lacks, value_of, variable_of
from deduce.core.state import OPEN, State
from deduce.core.technique import Argument, Finding, Technique
from deduce.mechanics.balls.mechanic import RollingBalls, edges_of
from deduce.mechanics.balls.outlook import Outlook
from deduce.mechanics.balls.spots import Spot
from deduce.mechanics.balls.story import Story


class Sight(Enum):
    """What a technique sees of the neighbouring spots' depths."""

    NOTHING = auto()
    EXACT_BELOW = auto()
    EXACT = auto()
    ALL = auto()


def _neighbours(spot: Spot) -> list[Spot]:
    return [*spot.onward, *(slope.beside for slope in spot.slopes if slope.beside)]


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


def _follows(outlook: Outlook, spot_of: dict[int, Spot], wanted: Sequence[Fact]) -> bool:
    if not wanted or not outlook.possible:
        return not wanted and not outlook.possible
    spot = outlook.spot
    walls = {spot.floor: outlook.floor()} | {slope.cliff: outlook.cliff(i) for i, slope in enumerate(spot.slopes)}
    depths = outlook.handed_on() | {spot: outlook.possible}
    for fact in wanted:
        variable, value = variable_of(fact), value_of(fact)
        if variable in walls:
            is_shown = walls[variable] == value
        else:
            other = spot_of[variable]
            left = depths.get(other, -1) & outlook.depths[other]
            is_shown = left == 1 << value if is_placement(fact) else not left >> value & 1
        if not is_shown:
            return False
    return True


class _OneMoveAhead(Technique):
    sight = Sight.ALL

    def __init__(self, balls: RollingBalls) -> None:
        self._balls = balls
        self._spots = [(spot, edges_of(spot), _neighbours(spot)) for spot in balls.spots if spot.below]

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

    def _argue(self, seen: Outlook, state: State, wanted: Sequence[Fact]) -> Argument:
        """Forget each depth and mark in turn, and keep only those that the conclusions can't do without."""
        spot, marks, depths = seen.spot, dict(seen.marks), dict(seen.depths)
        spot_of = {other.variable: other for other in depths}

        def holds() -> bool:
            return _follows(Outlook(spot, marks, depths), spot_of, wanted)

        def forget(other: Spot, more: int) -> bool:
            before, depths[other] = depths[other], depths[other] | more
            if depths[other] != before and not holds():
                depths[other] = before
            return depths[other] & more == more

        pencilled = [other for other in depths if other.ball is None]
        for other in (*pencilled, *(other for other in depths if other.ball is not None and other is not spot)):
            forget(other, other.any_depth)
        for edge in sorted(marks, key=lambda edge: (edge == spot.floor, marks[edge])):
            if (value := marks[edge]) != OPEN:
                marks[edge] = OPEN
                if not holds():
                    marks[edge] = value
        premises = [has(edge, value) for edge, value in marks.items() if value != OPEN]
        for other in pencilled:
            if depths[other] == other.any_depth:
                continue
            if depths[other].bit_count() == 1 and state.was_written(
                exact := has(other.variable, depths[other].bit_length() - 1)
            ):
                premises.append(exact)
                continue
            for depth in bits(other.any_depth & ~depths[other]):
                if not forget(other, 1 << depth):
                    premises.append(lacks(other.variable, depth))
        cited = [other for other, left in depths.items() if other.ball is not None and left == 1 << other.ball]
        clues = [self._balls.grid.name(other.cell) for other in cited]
        story = Story(self._balls, Outlook(spot, marks, depths), spot_of)
        return Argument(story.words, premises, clues, nodes=[other.cell for other in depths])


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
