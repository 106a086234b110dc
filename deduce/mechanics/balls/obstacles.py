"""Why a ball's deepest route can't take a move. Each reason is one thing that can be seen on the board."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.engine.argument import Grounds
from deduce.engine.facts import variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.words import BLOCKER, CASE, Phrase, Place, Series, Words, Would, leaves
from deduce.mechanics.balls.descent import Descent
from deduce.mechanics.balls.spots import Move, Spot
from deduce.reasoning.citing import settled


class Ball(NamedTuple):
    """A ball on its deepest route, with so many rows `left` to drop from this spot."""

    spot: Spot
    left: int
    dropped: int = 0

    def after(self, move: Move) -> "Ball":
        return Ball(move.to, self.left - 1, self.dropped + 1)


class Reason(NamedTuple):
    """Its `words` stand in brackets after the move."""

    words: Words
    edges: Sequence[int]
    grounds: Grounds

    @property
    def wording(self) -> tuple[str, ...]:
        return tuple(part.name if isinstance(part, Place) else str(part) for part in leaves(self.words))


class Obstacle(NamedTuple):
    move: Move
    verb: str
    # Worked out only if it is told. Marks that are only supposed are not among its grounds.
    reason: Callable[[State], Reason]
    # Whether the move would take the ball too far, so that not even a shallower route may take it.
    is_too_far: bool = False

    @property
    def is_wall(self) -> bool:
        """Whether the move can't be made at all."""
        return self.move.stopper is not None


class Choices(NamedTuple):
    """A ball's moves. It goes without saying that it can't fall through a floor, or roll without one."""

    open: list[Move]
    obstacles: list[Obstacle]


def choices(state: State, values: Sequence[int], ball: Ball) -> Choices:
    """The `values` of the borders may have more marks than the state."""
    found = Choices([], [])
    for move in ball.spot.moves(values):
        if move.stopper is None:
            if obstacle := _obstacle(state, values, ball.after(move), move):
                found.obstacles.append(obstacle)
            else:
                found.open.append(move)
        elif variable_of(move.stopper) != ball.spot.floor:
            found.obstacles.append(Obstacle(move, "roll into", partial(_shut, move)))
    return found


def can_move(state: State, values: Sequence[int], ball: Ball) -> bool:
    """Whether it has an open choice. It is quicker, as it stops at the first."""
    moves = (move for move in ball.spot.moves(values) if move.stopper is None)
    return any(_obstacle(state, values, ball.after(move), move) is None for move in moves)


def has_moved_on(state: State, ball: Ball) -> bool:
    """Whether its next move is all drawn, and leads to a phantom that takes its place."""
    spot, placed = ball.spot, state.placed
    if placed[spot.floor] == OPEN or not ball.left:
        return False
    if placed[spot.floor] == LINE and any(placed[slope.cliff] == OPEN for slope in spot.slopes):
        return False
    onward = spot.open_onward(placed)
    return len(onward) == 1 and onward[0].depths(state) == 1 << (ball.left - 1)


def _obstacle(state: State, values: Sequence[int], ball: Ball, move: Move) -> Obstacle | None:
    spot, verb = ball.spot, "roll into" if move.slope else "fall into"
    if not ball.left:
        for edge, value in spot.resting.items():
            if values[edge] not in (OPEN, value):
                return Obstacle(move, "stop in", partial(_no_stop, spot, edge), is_too_far=True)
    elif spot.below and values[spot.floor] != OPEN and (descent := Descent(spot, ball.left, values)).is_wrong:
        return Obstacle(move, verb, partial(_wrong_drop, ball, descent), descent.is_too_far)
    wrong = [track for track in _tracks(values, ball, move) if not track.spot.depths(state) >> track.left & 1]
    if wrong:
        plainest = min(wrong, key=lambda track: (track.spot.ball is None, track.spot.depths(state).bit_count()))
        return Obstacle(move, verb, partial(_wrong_depth, ball, plainest, plainest.spot.depths(state)))
    return None


def _tracks(values: Sequence[int], landed: Ball, move: Move) -> Iterator[Ball]:
    """The spots whose depths the move would fix: where it lands, and all that it falls on through."""
    # A ball that rolls off drops just as one in the cell beside it would.
    if move.slope and move.slope.beside:
        yield Ball(move.slope.beside, landed.left + 1, landed.dropped - 1)
    ball = landed
    yield ball
    while ball.left and ball.spot.below and values[ball.spot.floor] == EMPTY:
        ball = Ball(ball.spot.below, ball.left - 1, ball.dropped + 1)
        yield ball


def _shut(move: Move, state: State) -> Reason:
    assert move.slope
    assert move.stopper is not None
    edge = variable_of(move.stopper)
    words = Place(move.slope.stopper_name(edge), BLOCKER, variables=(edge,))
    grounds = Grounds(settled(state, [edge]), rules=move.why_shut().rules)
    return Reason(words, [edge], grounds)


def _no_stop(spot: Spot, edge: int, state: State) -> Reason:
    words = Place("no floor" if spot.resting[edge] == LINE else "a cliff", BLOCKER, variables=(edge,))
    grounds = Grounds(settled(state, [edge]), rules=spot.cliff_rules([edge]))
    return Reason(words, [edge], grounds)


def _wrong_drop(ball: Ball, descent: Descent, state: State) -> Reason:
    words = Would(descent.words("it", ball.dropped))
    return Reason(words, descent.edges(), descent.grounds(state))


def _wrong_depth(landed: Ball, ball: Ball, depths: int, state: State) -> Reason:
    """From where it has `landed`, the ball may fall some way before it meets the wrong number."""
    floors, passing = [], landed.spot
    for _ in range(landed.left - ball.left):
        assert passing.below
        floors.append(passing.floor)
        passing = passing.below
    spot, crosses = ball.spot, Place("", BLOCKER, variables=tuple(floors))
    if depths.bit_count() == 1:
        depth = depths.bit_length() - 1
        if ball.left > landed.left:
            words = Phrase(spot.as_ball(depth), "would fall there too, and drop", ball.left)
        else:
            met = spot.as_ball(depth, "there" if ball == landed and spot.ball is not None else "")
            words = Phrase("it would drop", crosses, f"{ball.dropped}+{depth}, by", met)
        known = spot.having(depth)
    else:
        note = spot.any_ball(BLOCKER).called(f"the note in {spot.name}")
        falling = crosses.called("it would fall on, and") if floors else None
        words = Phrase(falling, note, f"rules out a {spot.token(ball.left)}")
        known = spot.lacking(ball.left)
    return Reason(words, floors, known + Grounds(settled(state, floors)))


def floor_grounds(state: State, spot: Spot) -> Grounds:
    """What goes without saying among a ball's `Choices`."""
    return Grounds(settled(state, [spot.floor]))


def shared_reason(reasons: Sequence[Reason], opening: str | None = None) -> Words:
    """Reasons with one wording, said once in brackets. The picture shows the places of them all."""
    first, *others = reasons
    places = (part.called("") for reason in others for part in leaves(reason.words) if isinstance(part, Place))
    marks = Place("", BLOCKER, variables=tuple(edge for reason in reasons for edge in reason.edges))
    return Phrase(marks, *places, "(", opening, first.words, ")")


def barred(obstacles: Sequence[Obstacle], reasons: Sequence[Reason]) -> Words:
    """To follow "it can't": "roll into r4c5 (no cliff) or stop in r4c3 or r4c4 (a cliff)"."""

    def wording(pair: tuple[Obstacle, Reason]) -> tuple[str, tuple[str, ...]]:
        obstacle, reason = pair
        return obstacle.verb, reason.wording

    parts: list[Words] = []
    said = None
    for (verb, _), group in groupby(sorted(zip(obstacles, reasons, strict=True), key=wording), wording):
        alike = list(group)
        cells = Series((obstacle.move.to.place(CASE) for obstacle, _ in alike), "or")
        parts.append(Phrase(None if verb == said else verb, cells, shared_reason([reason for _, reason in alike])))
        said = verb
    return Series(parts, "or")


def with_marks(values: Sequence[int], marks: dict[int, int]) -> list[int]:
    found = list(values)
    for edge, value in marks.items():
        found[edge] = value
    return found
