"""Bailey Andrew's patterns for two balls whose arrows are at right angles. Phantoms count as balls."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DOWN, LEFT, MOVES, RIGHT, UP, crosswise, opposite
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CASE, PATTERN, Clause, Phrase, Place, Series, Words
from deduce.mechanics.balls.mechanic import RollingBalls
from deduce.mechanics.balls.spots import Spot

# Rows down and columns right of the first ball, as it sees them.
Offset = tuple[int, int]


class _Mark(NamedTuple):
    """What is on one side of a cell, as the first ball sees it."""

    offset: Offset
    side: int
    value: int


class _Depths(NamedTuple):
    first: int
    second: int


class _Pair(NamedTuple):
    first: Spot
    second: Spot
    # The first ball's "right".
    right: int
    marks: list[Fact]


def _turned(first: Spot, right: int, way: int) -> int:
    """A direction as the first ball sees it, on the page."""
    return {DOWN: first.gravity, UP: opposite(first.gravity), RIGHT: right, LEFT: opposite(right)}[way]


class _Crossed(Technique):
    """The first ball's arrow points down. The second is at `offset`, with its arrow to the left or right."""

    offset: Offset
    second_points: int
    # What the pattern settles. All of them must be inner borders.
    marks: Sequence[_Mark]

    def __init__(self, balls: RollingBalls) -> None:
        self._balls = balls
        self._pairs = []
        spots = {(spot.cell, spot.gravity): spot for spot in balls.spots}
        for first in balls.spots:
            for right in crosswise(first.gravity):
                cell = self._cell(first, right, self.offset)
                second = None if cell is None else spots.get((cell, _turned(first, right, self.second_points)))
                if second:
                    marks = [fact for mark in self.marks if (fact := self._fact(first, right, mark)) is not None]
                    if len(marks) == len(self.marks):
                        self._pairs.append(_Pair(first, second, right, marks))

    def _fact(self, first: Spot, right: int, mark: _Mark) -> Fact | None:
        """None unless it is on an inner border."""
        cell = self._cell(first, right, mark.offset)
        if cell is None:
            return None
        other = self._balls.grid.neighbour(cell, _turned(first, right, mark.side))
        return None if other is None else has(self._balls.walls.between(cell, other), mark.value)

    def _cell(self, origin: Spot, right: int, offset: Offset) -> int | None:
        rows, columns = offset
        place = zip(self._balls.grid.locate(origin.cell), MOVES[origin.gravity], MOVES[right], strict=True)
        return self._balls.grid.cell_at(*(at + rows * down + columns * across for at, down, across in place))

    def _ahead(self, spot: Spot) -> int:
        cell = self._balls.grid.neighbour(spot.cell, spot.gravity)
        assert cell is not None
        return cell

    def units(self) -> Sequence[Sequence[int]]:
        return [
            [first.variable, second.variable, *first.edges[:1], *map(variable_of, marks)]
            for first, second, _, marks in self._pairs
        ]

    @abstractmethod
    def _premises(self, state: State, pair: _Pair, depths: _Depths) -> list[Fact] | None:
        """What the pattern needs besides the two depths; None if it does not apply."""

    @abstractmethod
    def _account(self, pair: _Pair, depth: int, first: Place, second: Place, result: Words) -> Account: ...

    def _rules(self, pair: _Pair) -> list[str]:
        """That the line neither ends nor branches at a corner of the cell that the second ball points at."""
        walls, rule_at = self._balls.walls, self._balls.course.rule_at
        corners = {dot for side in walls.sides(self._ahead(pair.second)) for dot in walls.ends[side]}
        return [rule_at[dot] for dot in sorted(corners) if dot != walls.frame]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        pair = self._pairs[unit]
        one, other = pair.first.depths(state), pair.second.depths(state)
        if one.bit_count() == other.bit_count() == 1:
            depths = _Depths(one.bit_length() - 1, other.bit_length() - 1)
            news = [fact for fact in pair.marks if state.placed[variable_of(fact)] == OPEN]
            if news and (premises := self._premises(state, pair, depths)) is not None:
                yield Finding(news, partial(self._argue, pair, depths, premises), self._load(depths.first))

    def _load(self, depth: int) -> Load:
        return Load()

    def _supposing(self, pair: _Pair, name: str, letter: str, marks: Sequence[_Mark]) -> Place:
        """A case, with those of its marks that are inside the grid."""
        facts = (self._fact(pair.first, pair.right, mark) for mark in marks)
        supposed = tuple(fact for fact in facts if fact is not None)
        return Place(name, CASE, supposed=supposed, letter=letter, aside=letter)

    def _argue(self, pair: _Pair, depths: _Depths, premises: list[Fact], state: State, _: Sequence[Fact]) -> Argument:
        first, second = pair.first, pair.second

        def account(shown: Sequence[Fact]) -> Account:
            result = self._balls.walls.stating(shown, [first.cell, second.cell])
            one, other = first.as_ball(depths.first), second.as_ball(depths.second)
            return self._account(pair, depths.first, one, other, result)

        balls = first.having(depths.first) + second.having(depths.second)
        return Argument(balls + Grounds(premises, rules=self._rules(pair)), account)


class Elbow(_Crossed):
    offset, second_points = (0, 1), LEFT
    marks = (
        _Mark((0, 0), LEFT, LINE),
        _Mark((0, 0), DOWN, LINE),
        _Mark((0, 1), DOWN, LINE),
        _Mark((0, 0), RIGHT, EMPTY),
    )

    def _premises(self, state: State, pair: _Pair, depths: _Depths) -> list[Fact] | None:
        return [] if depths == (0, 1) else None

    def _account(self, pair: _Pair, depth: int, first: Place, second: Place, result: Words) -> Account:
        reasons: list[Words] = [
            Clause(first, "need", "a floor with no cliff"),
            Phrase("given a floor,", second, "would roll round the 0's, and the wall to stop it would be such a cliff"),
        ]
        falls = Series([Clause("it", "fall", "in"), Clause("it", "stop")])
        return Account(first, reasons, Phrase(falls, ", and", Clause("the floor", "run on", ":"), result))


class Corner(_Crossed):
    offset, second_points = (1, 1), LEFT
    marks = (
        _Mark((0, 0), LEFT, LINE),
        _Mark((1, 1), DOWN, LINE),
        _Mark((0, -1), DOWN, EMPTY),
        _Mark((2, 0), RIGHT, EMPTY),
    )
    # Each ball falls or has a floor. The case in which only the second falls is the mirror image of the first.
    _one_falls = (
        _Mark((1, 0), UP, EMPTY),
        _Mark((1, 0), DOWN, LINE),
        _Mark((1, 0), RIGHT, LINE),
        _Mark((2, 0), LEFT, LINE),
    )
    _both_fall = (
        _Mark((1, 0), UP, EMPTY),
        _Mark((1, 0), RIGHT, EMPTY),
        _Mark((1, 0), DOWN, LINE),
        _Mark((1, 0), LEFT, LINE),
    )
    _both_roll = (_Mark((1, 0), UP, LINE), _Mark((1, 0), RIGHT, LINE))

    def _premises(self, state: State, pair: _Pair, depths: _Depths) -> list[Fact] | None:
        return [] if depths == (1, 1) else None

    def _account(self, pair: _Pair, depth: int, first: Place, second: Place, result: Words) -> Account:
        cell = self._ahead(pair.first)
        shared = Place(self._balls.grid.name(cell), PATTERN, (cell,))
        one, other = f"the {pair.first.token(1)}", f"the {pair.second.token(1)}"
        landing = self._cell(pair.first, pair.right, (2, 0))
        assert landing is not None
        only_one = self._supposing(pair, f"only {one} fell", "A", self._one_falls)
        both = self._supposing(pair, "both fall", "B", [*self._both_fall, *self.marks])
        neither = self._supposing(pair, "both roll, swap cells and stop", "C", [*self._both_roll, *self.marks])
        reasons: list[Words] = [
            Phrase(Series([first, second]), "point at", shared),
            Phrase("if", only_one, f", {other} would roll into", self._balls.grid.at([landing], CASE)),
            f"its floor would be a cliff, taking {one} too far; and vice versa",
            Phrase("so", both, ", onto floors that run on, or", neither),
        ]
        return Account(first, reasons, result, "either way,")

    def _load(self, depth: int) -> Load:
        return Load(cases=3)


class Staircase(_Crossed):
    offset, second_points = (1, 0), RIGHT
    marks = (_Mark((1, 0), LEFT, LINE),)

    def _premises(self, state: State, pair: _Pair, depths: _Depths) -> list[Fact] | None:
        # The frame could end the stairs.
        applies = 0 < depths.first == depths.second < pair.second.room and state.placed[pair.first.floor] == LINE
        return [has(pair.first.floor, LINE)] if applies and pair.first.below else None

    def _rules(self, pair: _Pair) -> list[str]:
        """The stairs may go on for any distance."""
        return [self._balls.course.rule]

    def _account(self, pair: _Pair, depth: int, first: Place, second: Place, result: Words) -> Account:
        floor = Place("a floor", BLOCKER, variables=(pair.first.floor,))
        treads = [_Mark((step, step), DOWN, LINE) for step in range(1, depth + 1)]
        risers = [_Mark((step + 1, step), RIGHT, LINE) for step in range(depth + 1)]
        upper, lower = f"the {pair.first.token(depth)}", f"the {pair.second.token(depth)}"
        stairs = self._supposing(pair, f"the way that {lower} points", "", [*treads, *risers])
        reasons: list[Words] = [
            Clause(first, "be", "on", floor, ", over", second),
            Phrase("if it rolled", stairs, f", its cliff would be {lower}'s floor, so both would roll, stair by stair"),
            f"the floor that stops {lower} would tip {upper} a row too far",
        ]
        return Account(first, reasons, Clause(upper, "roll", "the other way:", result))

    def _load(self, depth: int) -> Load:
        return Load(length=2 * depth + 1)
