"""Bailey Andrew's patterns for two balls whose arrows are at right angles. Phantoms count as balls."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DOWN, LEFT, MOVES, RIGHT, UP, crosswise
from deduce.engine.english import sentences
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.balls.mechanic import RollingBalls
from deduce.mechanics.balls.spots import Spot

# Rows down and columns right of the first ball, as it sees them.
Offset = tuple[int, int]


class _Pair(NamedTuple):
    first: Spot
    second: Spot
    # The first ball's "right".
    right: int
    marks: list[Fact]


class _Crossed(Technique):
    """The first ball's arrow points down. The second is at `offset`, with its arrow to the left or right."""

    offset: Offset
    second_points: int
    # A cell and one of its sides, for each border that the pattern settles. All of them must be inner borders.
    marks: Sequence[tuple[Offset, int, int]]

    def __init__(self, balls: RollingBalls) -> None:
        self._balls = balls
        self._pairs = []
        spots = {(spot.cell, spot.gravity): spot for spot in balls.spots}
        for first in balls.spots:
            for right in crosswise(first.gravity):
                ways = {DOWN: first.gravity, UP: first.gravity ^ 2, RIGHT: right, LEFT: right ^ 2}
                cell = self._cell(first, right, self.offset)
                second = None if cell is None else spots.get((cell, ways[self.second_points]))
                marks = []
                for offset, side, value in self.marks if second else ():
                    cell = self._cell(first, right, offset)
                    if cell is not None and (other := balls.grid.neighbour(cell, ways[side])) is not None:
                        marks.append(has(balls.walls.between(cell, other), value))
                if second and len(marks) == len(self.marks):
                    self._pairs.append(_Pair(first, second, right, marks))

    def _cell(self, origin: Spot, right: int, offset: Offset) -> int | None:
        place = zip(self._balls.grid.locate(origin.cell), MOVES[origin.gravity], MOVES[right], strict=True)
        return self._balls.grid.cell_at(*(at + offset[0] * down + offset[1] * across for at, down, across in place))

    def _ahead(self, spot: Spot) -> int:
        cell = self._balls.grid.neighbour(spot.cell, spot.gravity)
        assert cell is not None
        return cell

    def units(self) -> Sequence[Sequence[int]]:
        return [
            [p.first.variable, p.second.variable, *p.first.edges[:1], *map(variable_of, p.marks)] for p in self._pairs
        ]

    @abstractmethod
    def _premises(self, state: State, pair: _Pair, depths: tuple[int, int]) -> list[Fact] | None:
        """What the pattern needs besides the two depths; None if it does not apply."""

    @abstractmethod
    def _reason(self, pair: _Pair, first: str, second: str) -> str: ...

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        pair = self._pairs[unit]
        one, other = pair.first.depths(state), pair.second.depths(state)
        if one.bit_count() == other.bit_count() == 1:
            depths = one.bit_length() - 1, other.bit_length() - 1
            news = [fact for fact in pair.marks if state.placed[variable_of(fact)] == OPEN]
            if news and (premises := self._premises(state, pair, depths)) is not None:
                yield Finding(news, partial(self._argue, pair, depths, premises))

    def _argue(
        self, pair: _Pair, depths: tuple[int, int], premises: list[Fact], state: State, _: Sequence[Fact]
    ) -> OldArgument:
        balls, both = self._balls, list(zip((pair.first, pair.second), depths, strict=True))
        cells = [pair.first.cell, pair.second.cell, self._ahead(pair.first)]

        def words(shown: Sequence[Fact]) -> OldWords:
            reason = self._reason(pair, *(balls.ball_name(spot, depth) for spot, depth in both))
            return OldWords(sentences(f"{reason} {balls.walls.results(shown, cells[:2])}"))

        phantoms = [has(spot.variable, depth) for spot, depth in both if spot.ball is None]
        clues = [balls.grid.name(spot.cell) for spot, _ in both if spot.ball is not None]
        return OldArgument(words, [*phantoms, *premises], clues, nodes=cells)


class Elbow(_Crossed):
    offset, second_points = (0, 1), LEFT
    marks = (((0, 0), LEFT, LINE), ((0, 0), DOWN, LINE), ((0, 1), DOWN, LINE), ((0, 0), RIGHT, EMPTY))

    def _premises(self, state: State, pair: _Pair, depths: tuple[int, int]) -> list[Fact] | None:
        return [] if depths == (0, 1) else None

    def _reason(self, pair: _Pair, first: str, second: str) -> str:
        return (
            f"{first} ~needs a floor with no cliff. With a wall in its way, {second} would roll round that floor "
            "and go too far. So it ~falls into the 0's cell and ~stops there, and the floor ~carries on beside it:"
        )


class Corner(_Crossed):
    offset, second_points = (1, 1), LEFT
    marks = (((0, 0), LEFT, LINE), ((1, 1), DOWN, LINE), ((0, -1), DOWN, EMPTY), ((2, 0), RIGHT, EMPTY))

    def _premises(self, state: State, pair: _Pair, depths: tuple[int, int]) -> list[Fact] | None:
        return [] if depths == (1, 1) else None

    def _reason(self, pair: _Pair, first: str, second: str) -> str:
        shared = self._balls.grid.name(self._ahead(pair.first))
        return (
            f"{first} and {second} ~can be stopped in only two ways: both fall into {shared}, or both roll off "
            "and swap places. Either way,"
        )


class Staircase(_Crossed):
    offset, second_points = (1, 0), RIGHT
    marks = (((1, 0), LEFT, LINE),)

    def _premises(self, state: State, pair: _Pair, depths: tuple[int, int]) -> list[Fact] | None:
        # The frame could end the stairs.
        applies = 0 < depths[0] == depths[1] < pair.second.room and state.placed[pair.first.floor] == LINE
        return [has(pair.first.floor, LINE)] if applies and pair.first.below else None

    def _reason(self, pair: _Pair, first: str, second: str) -> str:
        return (
            f"{first} ~is on a floor, with {second} under it. If it got its depth by rolling the way that the other "
            "points, each would keep building the other's next step, and neither could stop. "
            "So it ~rolls the other way:"
        )
