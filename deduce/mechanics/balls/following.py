"""Follow the ball: for as long as it has just one move that can give its number, take it and draw what it needs."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.board.walls import Walls
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.ways import Way, Ways
from deduce.engine.words import CASE, PATTERN, Clause, Phrase, Place, Series, Words
from deduce.mechanics.balls.mechanic import RollingBalls
from deduce.mechanics.balls.obstacles import (
    Ball,
    Obstacle,
    Reason,
    barred,
    choices,
    floor_grounds,
    has_moved_on,
    with_marks,
)
from deduce.mechanics.balls.spots import Move, Spot
from deduce.mechanics.balls.wording import marks_and_phantoms

# A sentence has room for so many obstacles. The ball is then left as a phantom, for another step to take on.
_MOST_OBSTACLES = 3


class _Leg(NamedTuple):
    """One row of the way. With no `move`, the ball has none left, or several."""

    ball: Ball
    obstacles: Sequence[Obstacle]
    move: Move | None
    # The marks that it adds.
    news: dict[int, int]
    is_stuck: bool = False

    @property
    def stops(self) -> bool:
        return self.move is not None and self.ball.left == 1


def _leg(state: State, values: Sequence[int], ball: Ball) -> _Leg:
    spot = ball.spot
    moves, obstacles = choices(state, values, ball)
    marks = {}
    if len(moves) == 1:
        marks = moves[0].marks | (moves[0].to.resting if ball.left == 1 else {})
    elif moves and all(move.slope for move in moves):
        marks = {spot.floor: LINE}
    if LINE in (values[spot.floor], marks.get(spot.floor)):
        marks |= {each.move.slope.cliff: EMPTY for each in obstacles if each.move.slope and each.is_too_far}
    news = {edge: value for edge, value in marks.items() if values[edge] == OPEN}
    return _Leg(ball, obstacles, moves[0] if len(moves) == 1 else None, news, is_stuck=not moves)


def _legs(state: State, start: Ball) -> list[_Leg]:
    legs: list[_Leg] = []
    ball, values, obstacles = start, state.placed, 0
    while ball.left:
        leg = _leg(state, values, ball)
        obstacles += len(leg.obstacles)
        if obstacles > _MOST_OBSTACLES or not (leg.move or leg.news or leg.is_stuck):
            break
        legs.append(leg)
        if leg.move is None:
            break
        ball = ball.after(leg.move)
        if ball.spot.depths(state).bit_count() == 1:
            break
        values = with_marks(values, leg.news) if leg.news else values
    return legs


def _stages(ball: Spot) -> list[Ball]:
    """The phantoms that its deepest route could leave. Each is followed in its own right, as a printed ball is."""
    return [Ball(spot, ball.number - ball.room + spot.room) for spot in ball.cone(ball.number) if spot.ball is None]


def _watched(ball: Spot) -> list[int]:
    variables = set()
    for spot in ball.within_range():
        variables |= {*spot.edges, *(near.variable for near in spot.neighbours)}
    return sorted(variables)


def _way(ball: Ball, move: Move) -> Way:
    facts = [has(edge, value) for edge, value in move.marks.items()]
    if move.to.ball is None:
        facts.append(has(move.to.variable, ball.left - 1))
    subject = ball.spot.as_ball(ball.left)
    if move.slope:
        return Way(facts, Clause(subject, "take", "its deepest route by rolling into", move.to.place(CASE)))
    return Way(facts, Clause(subject, "fall", "into", move.to.place(CASE)))


def _why_no_other(state: State, ball: Ball, walls: Sequence[Obstacle]) -> Grounds:
    spot = ball.spot
    grounds = [spot.having(ball.left), floor_grounds(state, spot), Grounds(rules=[slope.rule for slope in spot.slopes])]
    return Grounds.of([*grounds, *(wall.reason(state).grounds for wall in walls)])


class FollowTheBall(Technique):
    work = 6

    def __init__(self, balls: RollingBalls) -> None:
        self._walls = balls.walls
        self._balls = [ball for ball in balls.balls if 0 < ball.number <= ball.room]
        self._stages = [_stages(ball) for ball in self._balls]

    def units(self) -> Sequence[Sequence[int]]:
        return [_watched(ball) for ball in self._balls]

    def _starts(self, state: State, unit: int) -> list[Ball]:
        ball, candidates = self._balls[unit], state.candidates
        phantoms = [stage for stage in self._stages[unit] if candidates[stage.spot.variable] == 1 << stage.left]
        return [start for start in (Ball(ball, ball.number), *phantoms) if not has_moved_on(state, start)]

    def ways(self, state: State) -> Iterator[Ways]:
        """A what-if may go through a ball's next moves."""
        starts = (start for unit in range(len(self._balls)) for start in self._starts(state, unit))
        for start in dict.fromkeys(starts):
            moves, obstacles = choices(state, state.placed, start)
            if len(moves) > 1 and all(obstacle.is_wall for obstacle in obstacles):
                ways = [_way(start, move) for move in moves]
                yield Ways(start.spot.as_ball(start.left), ways, partial(_why_no_other, state, start, obstacles))

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for start in self._starts(state, unit):
            legs = _legs(state, start)
            if not legs:
                continue
            facts = [] if legs[-1].is_stuck else _conclusions(state, legs)
            if facts or legs[-1].is_stuck:
                load = Load(cases=sum(not each.is_wall for leg in legs for each in leg.obstacles), length=len(legs))
                yield Finding(facts, partial(self._argue, legs), load)

    def _argue(self, legs: Sequence[_Leg], state: State, wanted: Sequence[Fact]) -> Argument:
        if wanted:
            legs = legs[: 1 + max(_leg_that_gives(legs, variable_of(fact)) for fact in wanted)]
        start = legs[0].ball
        reasons = [[obstacle.reason(state) for obstacle in leg.obstacles] for leg in legs]
        grounds = [start.spot.having(start.left), *(reason.grounds for row in reasons for reason in row)]
        for leg in legs:
            spots = [leg.ball.spot, leg.move.to] if leg.move else [leg.ball.spot]
            grounds.append(floor_grounds(state, leg.ball.spot))
            grounds.append(Grounds(rules=[rule for spot in spots for rule in spot.cliff_rules(leg.news)]))
        argument = Argument(Grounds.of(grounds), partial(_account, self._walls, legs, reasons))
        argument.cases = 1 + sum(map(len, reasons))
        return argument


def _conclusions(state: State, legs: Sequence[_Leg]) -> list[Fact]:
    """The marks on the way, and a phantom where it ends."""
    facts = [has(edge, value) for leg in legs for edge, value in leg.news.items()]
    for leg in reversed(legs):
        if leg.move:
            if leg.move.to.depths(state).bit_count() > 1:
                facts.append(has(leg.move.to.variable, leg.ball.left - 1))
            break
    return facts


def _leg_that_gives(legs: Sequence[_Leg], variable: int) -> int:
    return next(
        index
        for index, leg in enumerate(legs)
        if variable in leg.news or (leg.move and leg.move.to.variable == variable)
    )


def _account(walls: Walls, legs: Sequence[_Leg], reasons: Sequence[Sequence[Reason]], shown: Sequence[Fact]) -> Account:
    """A sentence starts at each row that has obstacles, and takes in the plain moves after it."""
    start = legs[0].ball
    subject = start.spot.as_ball(start.left)
    starts = [index for index, leg in enumerate(legs) if leg.obstacles or not index]
    sentences: list[Words] = []
    for first, end in zip(starts, [*starts[1:], len(legs)], strict=True):
        leg = legs[first]
        if not leg.obstacles:
            sentences.append(_going(subject, legs[first:end]))
            continue
        cant = Clause("it" if first else subject, "can't", barred(leg.obstacles, reasons[first]))
        going: Words | None = None
        if leg.move:
            going = Phrase(", so", _going("it", legs[first:end]))
        elif leg.is_stuck:
            going = Phrase(", and", Clause("it", "have", f"no other way to drop {leg.ball.left}"))
        elif leg.ball.spot.floor in leg.news:
            going = Phrase(", so", Clause("it", "need", "a floor to roll off"))
        sentences.append(Phrase("then" if first else None, cant, going))
    if not shown:
        return Account(subject, sentences)
    ends = [leg.move.to for leg in legs if leg.move]
    cliffs = {slope.cliff for spot in (start.spot, *ends) for slope in spot.slopes}
    no_cliffs = [edge for leg in legs for edge, value in leg.news.items() if edge in cliffs and value == EMPTY]
    return Account(subject, sentences, marks_and_phantoms(walls, shown, start.spot, ends, no_cliffs))


def _going(subject: Words, legs: Sequence[_Leg]) -> Words:
    """Falls in a row are told as one."""
    clauses = []
    for leg, following in zip(legs, [*legs[1:], None], strict=True):
        if leg.move is None:
            continue
        falls_on = following and following.move and not following.move.slope
        if leg.move.slope or not falls_on:
            there = _landing(leg.move.to, leg.ball.spot)
            clauses.append(Clause(subject, "roll" if leg.move.slope else "fall", "into", there))
    if legs[-1].stops:
        clauses.append(Clause(subject, "stop"))
    return Series(clauses)


def _landing(spot: Spot, before: Spot) -> Place:
    return Place(spot.name, PATTERN, (spot.cell,), (before.floor,))
