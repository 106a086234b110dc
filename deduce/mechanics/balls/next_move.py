"""One spot's moves, weighed against the depths of the spots that they lead to. A set of depths is a bit mask.

The line can't end at an inner dot, so a ball on a floor rolls off exactly where the line turns down in a cliff.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from deduce.board.edges import EMPTY, LINE
from deduce.engine.argument import Grounds
from deduce.engine.facts import Fact, bits, has, lacks, union, variable_of
from deduce.engine.state import OPEN, State
from deduce.mechanics.balls.spots import Slope, Spot
from deduce.reasoning.cases import implies
from deduce.reasoning.citing import Item, needed

# The set of just the depth 0.
RESTS = 1


def _from(least_of: int) -> int:
    """All the depths from the least of a set up."""
    return -(least_of & -least_of)


def _up_to(greatest_of: int) -> int:
    return (1 << greatest_of.bit_length()) - 1


class NextMove:
    """`marks` has a value for each of the spot's edges, and `depths` a set for it and for each spot that it touches."""

    def __init__(self, spot: Spot, marks: Mapping[int, int], depths: Mapping[Spot, int]) -> None:
        assert spot.below
        self.spot = spot
        self.marks = marks
        self.depths = depths
        self.own = depths[spot]
        # The depths that it would have by falling; and on a floor, those that each side would offer.
        self.by_falling = 0 if marks[spot.floor] == LINE else depths[spot.below] << 1
        self.offers = [self._offer(slope) for slope in spot.slopes]
        one, other = [*self.offers, RESTS, RESTS][:2]
        # It takes the deeper of the two.
        self.on_floor = 0 if marks[spot.floor] == EMPTY else (one & _from(other)) | (other & _from(one))
        self.possible = self.own & (self.by_falling | self.on_floor)

    def _offer(self, slope: Slope) -> int:
        return self.by_rolling(slope) if self.must_roll(slope) else self.by_rolling(slope) | RESTS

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
        other = self.offers[1 - index] if len(self.offers) == 2 else RESTS
        return self.offers[index] & (self.own & _from(other) | _up_to(self.own & other))

    def floor(self) -> int:
        """The floor's value, as far as the depths settle it."""
        if not self.own & self.by_falling:
            return LINE
        return OPEN if self.own & self.on_floor else EMPTY

    def cliff(self, index: int) -> int:
        if self.own & self.by_falling:
            return OPEN
        usable = self.usable(index)
        if usable == RESTS:
            return EMPTY
        return OPEN if usable & RESTS else LINE

    def handed_on(self) -> dict[Spot, int]:
        """For each spot that a ball here is sure to reach, the depths that this leaves it."""
        spot = self.spot
        if spot.below and self.marks[spot.floor] == EMPTY:
            return {spot.below: self.own >> 1}
        if self.marks[spot.floor] == OPEN:
            return {}
        return {slope.landing: self.usable(i) >> 1 for i, slope in enumerate(spot.slopes) if self.must_roll(slope)}

    def shows(self, wanted: Sequence[Fact]) -> bool:
        """With nothing `wanted`, whether it shows that no move will do."""
        if not wanted:
            return not self.possible
        if not self.possible:
            return False
        spot = self.spot
        walls = {spot.floor: self.floor()} | {slope.cliff: self.cliff(i) for i, slope in enumerate(spot.slopes)}
        narrowed = self.handed_on() | {spot: self.possible}
        left = {other.variable: depths & self.depths[other] for other, depths in narrowed.items()}
        return implies(left | {edge: 1 << value for edge, value in walls.items() if value != OPEN}, wanted)

    def trimmed(self, state: State, wanted: Sequence[Fact]) -> "NextMove":
        """The same, with every depth and mark forgotten that it can do without. Pencil marks are the first to go."""
        blank = [spot for spot in self.depths if spot.ball is None]
        balls = [spot for spot in self.depths if spot.ball is not None and spot is not self.spot]
        move = self._with_fewest(wanted, [*blank, *balls], self._knowing_depths)
        edges = sorted(self.marks, key=lambda edge: (edge == self.spot.floor, self.marks[edge]))
        move = self._with_fewest(wanted, [edge for edge in edges if self.marks[edge] != OPEN], move._knowing_marks)
        for spot in blank:
            if move._phantom(state, spot) is None:
                struck = bits(spot.any_depth & ~move.depths[spot])
                move = self._with_fewest(wanted, struck, partial(move._knowing_struck, spot))
        return move

    @staticmethod
    def _with_fewest(
        wanted: Sequence[Fact], items: Sequence[Item], knowing: Callable[[Sequence[Item]], "NextMove"]
    ) -> "NextMove":
        return knowing(needed(items, lambda rest: knowing(rest).shows(wanted)))

    def _knowing_depths(self, spots: Sequence[Spot]) -> "NextMove":
        """A printed ball always knows its own number."""
        known = {*spots} if self.spot.ball is None else {*spots, self.spot}
        depths = {spot: own if spot in known else spot.any_depth for spot, own in self.depths.items()}
        return NextMove(self.spot, self.marks, depths)

    def _knowing_marks(self, edges: Sequence[int]) -> "NextMove":
        marks = {edge: value if edge in edges else OPEN for edge, value in self.marks.items()}
        return NextMove(self.spot, marks, self.depths)

    def _knowing_struck(self, spot: Spot, struck: Sequence[int]) -> "NextMove":
        left = spot.any_depth & ~union(1 << depth for depth in struck)
        return NextMove(self.spot, self.marks, {**self.depths, spot: left})

    def is_known(self, spot: Spot) -> bool:
        return self.depths[spot] != spot.any_depth

    def _phantom(self, state: State, spot: Spot) -> Fact | None:
        """A phantom that has been pencilled in is cited whole."""
        phantom = has(spot.variable, self.depths[spot].bit_length() - 1)
        is_exact = self.is_known(spot) and self.depths[spot].bit_count() == 1
        return phantom if is_exact and state.was_written(phantom) else None

    def marked_edges(self) -> list[int]:
        return [edge for edge, value in self.marks.items() if value != OPEN]

    def grounds(self, state: State, wanted: Sequence[Fact]) -> Grounds:
        """All that it rests on, except the marks on its edges, which may be only supposed."""
        pencilled, clues = [], []
        for spot, depths in self.depths.items():
            if spot.ball is not None:
                if self.is_known(spot):
                    clues.append(spot.name)
            elif (phantom := self._phantom(state, spot)) is not None:
                pencilled.append(phantom)
            else:
                pencilled += [lacks(spot.variable, depth) for depth in bits(spot.any_depth & ~depths)]
        return Grounds(pencilled, clues, self.spot.cliff_rules([*self.marked_edges(), *map(variable_of, wanted)]))
