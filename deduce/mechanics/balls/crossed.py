"""Bailey Andrew's patterns for two balls whose arrows are at right angles. Phantoms count as balls."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DOWN, LEFT, MOVES, RIGHT, UP, crosswise
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Place, Series, Words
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
    def _account(self, pair: _Pair, first: Place, second: Place, result: Words) -> Account: ...

    def _rules(self, pair: _Pair) -> list[str]:
        """That the line neither ends nor branches at a corner of the cell that the second ball points at."""
        walls, rule_at = self._balls.walls, self._balls.course.rule_at
        corners = {dot for side in walls.sides(self._ahead(pair.second)) for dot in walls.ends[side]}
        return [rule_at[dot] for dot in sorted(corners) if dot != walls.frame]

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
    ) -> Argument:
        first, second = pair.first, pair.second

        def account(shown: Sequence[Fact]) -> Account:
            result = self._balls.walls.stating(shown, [first.cell, second.cell])
            return self._account(pair, first.as_ball(depths[0]), second.as_ball(depths[1]), result)

        balls = first.having(depths[0]) + second.having(depths[1])
        return Argument(balls + Grounds(premises, rules=self._rules(pair)), account)


class Elbow(_Crossed):
    offset, second_points = (0, 1), LEFT
    marks = (((0, 0), LEFT, LINE), ((0, 0), DOWN, LINE), ((0, 1), DOWN, LINE), ((0, 0), RIGHT, EMPTY))

    def _premises(self, state: State, pair: _Pair, depths: tuple[int, int]) -> list[Fact] | None:
        return [] if depths == (0, 1) else None

    def _account(self, pair: _Pair, first: Place, second: Place, result: Words) -> Account:
        reasons: list[Words] = [
            Clause(first, "need", "a floor with no cliff"),
            Phrase("with a wall in its way,", second, "would roll round that floor and go too far"),
        ]
        falls = Series([Clause("it", "fall", "into the 0's cell"), Clause("it", "stop", "there")])
        return Account(first, reasons, Phrase(falls, ", and", Clause("the floor", "carry on", "beside it:"), result))


class Corner(_Crossed):
    offset, second_points = (1, 1), LEFT
    marks = (((0, 0), LEFT, LINE), ((1, 1), DOWN, LINE), ((0, -1), DOWN, EMPTY), ((2, 0), RIGHT, EMPTY))

    def _premises(self, state: State, pair: _Pair, depths: tuple[int, int]) -> list[Fact] | None:
        return [] if depths == (1, 1) else None

    def _account(self, pair: _Pair, first: Place, second: Place, result: Words) -> Account:
        cell = self._ahead(pair.first)
        shared = Place(self._balls.grid.name(cell), PATTERN, (cell,))
        ways = Phrase("both fall into", shared, ", or both roll off and swap places")
        reason = Clause(Series([first, second]), "can be stopped", "in only two ways:", ways)
        return Account(first, [reason], result, "either way,")


class Staircase(_Crossed):
    offset, second_points = (1, 0), RIGHT
    marks = (((1, 0), LEFT, LINE),)

    def _premises(self, state: State, pair: _Pair, depths: tuple[int, int]) -> list[Fact] | None:
        # The frame could end the stairs.
        applies = 0 < depths[0] == depths[1] < pair.second.room and state.placed[pair.first.floor] == LINE
        return [has(pair.first.floor, LINE)] if applies and pair.first.below else None

    def _rules(self, pair: _Pair) -> list[str]:
        """The stairs may go on for any distance."""
        return [self._balls.course.rule]

    def _account(self, pair: _Pair, first: Place, second: Place, result: Words) -> Account:
        floor = Place("a floor", BLOCKER, variables=(pair.first.floor,))
        reasons: list[Words] = [
            Clause(first, "be", "on", floor, ", with", second, "under it"),
            "if it got its depth by rolling the way that the other points, each would keep building the other's next "
            "step, and neither could stop",
        ]
        return Account(first, reasons, Clause("it", "roll", "the other way:", result))
