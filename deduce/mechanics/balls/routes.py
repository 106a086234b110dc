"""A ball's deepest routes, as a tree that grows a move at a time, and what goes wrong with each at a glance."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial, reduce
from itertools import groupby
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.engine.argument import Grounds
from deduce.engine.english import MOST_CASES
from deduce.engine.facts import has
from deduce.engine.state import OPEN, State
from deduce.engine.words import BLOCKER, CASE, Clause, Phrase, Place, Series, Words
from deduce.mechanics.balls.descent import Descent
from deduce.mechanics.balls.mechanic import RollingBalls
from deduce.mechanics.balls.obstacles import (
    Ball,
    Obstacle,
    barred,
    can_move,
    choices,
    floor_grounds,
    has_moved_on,
    with_marks,
)
from deduce.mechanics.balls.spots import Move, Spot
from deduce.mechanics.balls.wording import borders_name
from deduce.mechanics.loop.shapes import Shape
from deduce.mechanics.loop.sketch import Sketch, Why
from deduce.reasoning.cases import Outcome

# Following so many forced marks is as much to hold in mind as one more case.
_MARKS_PER_CASE = 2


class Failure(NamedTuple):
    """Why a route is no good. The line may be `followed` some way first. It weighs a case for each reason."""

    outcome: Callable[[], Outcome]
    weight: int = 1
    followed: int = 0


class _Harm(NamedTuple):
    """What a sketch does to a ball, by its marks on some `edges`."""

    words: Words
    edges: Sequence[int]
    grounds: Grounds
    weight: int = 1
    # If so, its words follow "the loop would".
    is_to_the_line: bool = False


def _doing(line: Place, run: Sequence[Phrase]) -> Clause:
    """Each part of the run starts with a bare verb. The first one's "would" serves for them all."""
    (verb, *rest), later = run[0].parts, run[1:]
    return Clause(line, str(verb), Series([Phrase(*rest), *later]))


class Surroundings:
    """One position, in which routes are tried. The line may be followed for so many marks past a route's own."""

    def __init__(self, balls: RollingBalls, state: State, follows: int) -> None:
        self.balls = balls
        self.state = state
        self.follows = follows
        self._balls_at: dict[int, list[Ball]] = {}

    def balls_near(self, edges: Iterable[int]) -> list[Ball]:
        """The balls and phantoms that could meet these borders within two rows."""
        found: dict[Ball, None] = {}
        for edge in edges:
            if edge not in self._balls_at:
                balls = (self.ball_on(spot) for spot in self.balls.spots_near[edge])
                self._balls_at[edge] = [ball for ball in balls if ball and self._is_in_play(ball)]
            found.update(dict.fromkeys(self._balls_at[edge]))
        return list(found)

    def _is_in_play(self, ball: Ball) -> bool:
        """A printed ball is the plainer to name, even when a phantom has taken its place."""
        return ball.spot.ball is not None or not has_moved_on(self.state, ball)

    def ball_on(self, spot: Spot) -> Ball | None:
        depths = spot.depths(self.state)
        is_ball = spot.below and depths.bit_count() == 1 and depths & spot.any_depth
        return Ball(spot, depths.bit_length() - 1) if is_ball else None


class Route:
    """Some moves of a ball, with the `marks` that they need. The last may have an `obstacle`."""

    def __init__(
        self, around: Surroundings, start: Ball, moves: Sequence[Move] = (), obstacle: Obstacle | None = None
    ) -> None:
        self._around = around
        self._state = around.state
        self._start = start
        # Where it ends.
        self.ball = ball = reduce(Ball.after, moves, start)
        self.moves = moves
        self.obstacle = obstacle
        self.marks = {edge: value for move in moves for edge, value in move.marks.items()}
        if not ball.left and not obstacle:
            self.marks |= ball.spot.resting
        # Why the routes that branch from it are all that there are. It is filled in with them.
        self._walls: list[Obstacle] = []

    @property
    def can_go_on(self) -> bool:
        return bool(self.ball.left and self.ball.spot.below)

    @cached_property
    def branches(self) -> list["Route"]:
        moves, obstacles = choices(self._state, with_marks(self._state.placed, self.marks), self.ball)
        self._walls = [obstacle for obstacle in obstacles if obstacle.is_wall]
        onward = [(move, None) for move in moves]
        barred_moves = [(obstacle.move, obstacle) for obstacle in obstacles if not obstacle.is_wall]
        return [
            Route(self._around, self._start, [*self.moves, move], obstacle)
            for move, obstacle in (*onward, *barred_moves)
        ]

    def why_no_other_branch(self) -> Grounds:
        spot = self.ball.spot
        spots = [spot, *(branch.ball.spot for branch in self.branches)]
        needed = {edge for branch in self.branches for edge in branch.marks}
        rules = [rule for each in spots for rule in each.cliff_rules(needed)]
        shut = (wall.reason(self._state).grounds for wall in self._walls)
        return Grounds.of([floor_grounds(self._state, spot), *shut, Grounds(rules=rules)])

    def dead_ends(self, moves: int) -> "list[Route] | None":
        """Routes that fail, and that leave this one no way on; None if some way is still sound so many moves on."""
        if self.failure:
            return [self]
        if not moves or not self.can_go_on or not self.branches:
            return None
        found: list[Route] = []
        for branch in self.branches:
            ends = branch.dead_ends(moves - 1)
            if ends is None or len(found) + len(ends) > MOST_CASES:
                return None
            found += ends
        return found

    def _sketched(self, follows: int) -> Sketch:
        shape = Shape("", "", self.marks)
        return Sketch(self._around.balls.course, lambda *_: None, self._state, shape, follows)

    @cached_property
    def sketch(self) -> Sketch:
        return self._sketched(self._around.follows)

    @cached_property
    def failure(self) -> Failure | None:
        """The plainest: an obstacle, then what its own marks spoil, and last what the line would go on to."""
        if self.obstacle:
            return Failure(partial(self._obstructed, self.obstacle))
        if all(self._state.placed[edge] != OPEN for edge in self.marks):
            return None
        failure = self._failure_in(self.sketch)
        if not self._around.follows:
            return failure
        # The longer sketch has all the marks of the bare one, unless a fault of the line cut it short.
        if not failure and not self.sketch.faults:
            return None
        return self._failure_in(self._sketched(0)) or failure

    def _obstructed(self, obstacle: Obstacle) -> Outcome:
        reason = obstacle.reason(self._state)
        return Outcome(reason.words, reason.grounds)

    def _failure_in(self, sketch: Sketch) -> Failure | None:
        harms = [self._harm(ball, sketch.values) for ball in self._around.balls_near(sketch.marks)]
        if self.ball.left and (descent := Descent(self.ball.spot, self.ball.left, sketch.values)).is_wrong:
            words = descent.words(self._start.spot.as_ball(self._start.left), self.ball.dropped)
            harms.insert(0, _Harm(words, descent.edges(), descent.grounds(self._state)))
        for fault in (found() for found in sketch.faults):
            harms.insert(0, _Harm(fault.outcome, fault.edges, fault.grounds, is_to_the_line=True))
        failures = []
        for harm in filter(None, harms):
            followed = self.followed_for(sketch, harm.edges)
            if followed <= self._around.follows:
                weight = harm.weight + followed // _MARKS_PER_CASE
                failures.append(Failure(partial(self._harming, sketch, harm), weight, followed))
        return min(failures, key=lambda failure: (failure.weight, failure.followed), default=None)

    def _harm(self, ball: Ball, values: Sequence[int]) -> _Harm | None:
        state, spot = self._state, ball.spot
        if values[spot.floor] != OPEN and (descent := Descent(spot, ball.left, values)).is_wrong:
            words = descent.words(spot.as_ball(ball.left))
            return _Harm(words, descent.edges(), spot.having(ball.left) + descent.grounds(state))
        if not ball.left or ball == self._start or can_move(state, values, ball):
            return None
        obstacles = choices(state, values, ball).obstacles
        reasons = [obstacle.reason(state) for obstacle in obstacles]
        stuck = f", so couldn't drop {ball.left}"
        words = Clause(spot.as_ball(ball.left), "can't", barred(obstacles, reasons), stuck)
        edges = [spot.floor, *(edge for reason in reasons for edge in reason.edges)]
        grounds = Grounds.of([spot.having(ball.left), *(reason.grounds for reason in reasons)])
        return _Harm(words, edges, grounds, len(obstacles))

    def _harming(self, sketch: Sketch, harm: _Harm) -> Outcome:
        line, run, grounds = self._run_to(sketch, harm.edges)
        words = harm.words
        if harm.is_to_the_line and run:
            words = Phrase(_doing(line, run), ", and so", harm.words)
        elif harm.is_to_the_line:
            assert isinstance(harm.words, Phrase)
            verb, *rest = harm.words.parts
            words = Clause(line, str(verb), *rest)
        elif run:
            words = Phrase(_doing(line, run), ", and", harm.words)
        return Outcome(words, grounds + harm.grounds)

    def sequel(self, edges: Sequence[int]) -> Outcome:
        """How it settles borders that are not among its own marks."""
        line, run, grounds = self._run_to(self.sketch, edges)
        clauses = [_doing(line, run)] if run else []
        if turnings := [edge for edge in edges if not self._is_forced(self.sketch, edge)]:
            clauses.append(Clause(line, "can't branch", "along", self._around.balls.walls.at(turnings, CASE)))
        return Outcome(Series(clauses), grounds)

    @staticmethod
    def _is_forced(sketch: Sketch, edge: int) -> bool:
        return any(move.edge == edge for move in sketch.trace([edge]).moves)

    @staticmethod
    def followed_for(sketch: Sketch, edges: Iterable[int]) -> int:
        """How many forced marks these edges' values rest on. One that only avoids a branch is seen at a glance."""
        return len(sketch.trace(edges).moves)

    def _run_to(self, sketch: Sketch, edges: Sequence[int]) -> tuple[Place, list[Phrase], Grounds]:
        """What the line would be forced to do, in order, to give these edges their values."""
        walls, trace = self._around.balls.walls, sketch.trace(edges)
        forced = [move.edge for move in trace.moves]
        marked = tuple(edge for edge in trace.edges if self._state.placed[edge] != OPEN)
        line = Place(f"the {walls.nouns.loop}", BLOCKER, variables=marked)
        parts: list[Phrase] = []
        for value, same in groupby(forced, sketch.values.__getitem__):
            run = tuple(same)
            supposed = tuple(has(edge, value) for edge in run)
            place = Place(borders_name(walls, run), CASE, variables=run, supposed=supposed)
            parts.append(Phrase("be forced along" if value == LINE else "avoid closing early at", place))
        # The frame counts as one dot, so these would be branches. But they may be far away, where no eye would see it.
        turnings = (mark for mark in trace.marks if mark.why is Why.SIDE_TURNING)
        if barred_ends := tuple(mark.edge for mark in turnings if mark.node == walls.frame):
            supposed = tuple(has(edge, EMPTY) for edge in barred_ends)
            parts.append(Phrase("use up", Place("both frame ends", CASE, variables=barred_ends, supposed=supposed)))
        return line, parts, trace.grounds(self._state)
