"""A ball that is sure to drop too far, or not far enough."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Place, Words
from deduce.mechanics.balls.spots import Spot
from deduce.reasoning.citing import settled


class _Arrival(NamedTuple):
    before: Spot
    edges: Sequence[int]


class _Descent:
    """A ball, followed for as long as the marks are certain, or until it has passed its number."""

    def __init__(self, ball: Spot, number: int, values: Sequence[int]) -> None:
        self.arrivals: dict[Spot, _Arrival] = {}
        # The marks that shut its other ways, and whether they leave none in doubt.
        self.stoppers: list[int] = []
        self.is_certain = True
        self.depth = 0
        self.deepest = [ball]
        while self.depth <= number and (onward := self._one_row_down(values)):
            self.arrivals.update(onward)
            self.deepest = list(onward)
            self.depth += 1

    def _one_row_down(self, values: Sequence[int]) -> dict[Spot, _Arrival]:
        onward = {}
        for spot in self.deepest:
            if not spot.below:
                continue
            if values[spot.floor] == EMPTY:
                onward[spot.below] = _Arrival(spot, [spot.floor])
            elif values[spot.floor] == OPEN:
                self.is_certain = False
            else:
                for slope in spot.slopes:
                    if values[slope.side] == LINE:
                        self.stoppers.append(slope.side)
                    elif values[slope.flat] == LINE:
                        self.stoppers.append(slope.flat)
                    elif values[slope.cliff] == EMPTY:
                        self.stoppers.append(slope.cliff)
                    elif values[slope.cliff] == LINE:
                        onward[slope.landing] = _Arrival(spot, [spot.floor, slope.cliff])
                    else:
                        self.is_certain = False
        return onward

    def deepest_route(self) -> list[Spot]:
        """From the ball down."""
        route = self.deepest[:1]
        while route[0] in self.arrivals:
            route.insert(0, self.arrivals[route[0]].before)
        return route


class WrongDrop(Technique):
    def __init__(self, balls: Sequence[Spot]) -> None:
        self._balls = balls

    def units(self) -> Sequence[Sequence[int]]:
        cones = (ball.cone((ball.ball or 0) + 1) for ball in self._balls)
        return [sorted({edge for spot in spots for edge in spot.edges}) for spots in cones]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        ball = self._balls[unit]
        number = ball.ball or 0
        if number > ball.room:
            yield Finding((), partial(self._argue_no_room, ball))
            return
        descent = _Descent(ball, number, state.placed)
        if descent.depth > number:
            yield Finding((), partial(self._argue_too_far, ball, descent))
        elif descent.depth < number and descent.is_certain:
            yield Finding((), partial(self._argue_too_short, ball, descent))

    def _argue_no_room(self, ball: Spot, state: State, _: Sequence[Fact]) -> Argument:
        subject = ball.as_ball(ball.ball or 0)
        return _argument(ball, Grounds(), Phrase(subject, "is too near the frame to drop that far"))

    def _argue_too_far(self, ball: Spot, descent: _Descent, state: State, _: Sequence[Fact]) -> Argument:
        route = descent.deepest_route()
        edges = [edge for spot in route[1:] for edge in descent.arrivals[spot].edges]
        end = Place(route[-1].name, PATTERN, tuple(spot.cell for spot in route[1:]), tuple(edges))
        reason = Clause(ball.as_ball(ball.ball or 0), "get", "as far as", end, f", a drop of {descent.depth}")
        return _argument(ball, _cited(state, route, edges), reason)

    def _argue_too_short(self, ball: Spot, descent: _Descent, state: State, _: Sequence[Fact]) -> Argument:
        subject, passed = ball.as_ball(ball.ball or 0), [ball, *descent.arrivals]
        edges = [*descent.stoppers, *(spot.floor for spot in passed if spot.below)]
        if descent.depth:
            no_further = Place("no further", BLOCKER, variables=tuple(edges))
            end = descent.deepest[0].place(PATTERN)
            reason = Clause(subject, "get", no_further, "than", end, f", a drop of {descent.depth}")
        else:
            reason = Clause(subject, "can't", Place("move", BLOCKER, variables=tuple(edges)))
        return _argument(ball, _cited(state, passed, edges), reason)


def _cited(state: State, passed: Sequence[Spot], edges: Sequence[int]) -> Grounds:
    return Grounds(settled(state, edges), rules=[rule for spot in passed for rule in spot.cliff_rules(edges)])


def _argument(ball: Spot, grounds: Grounds, reason: Words) -> Argument:
    account = Account(ball.as_ball(ball.ball or 0), [reason])
    return Argument(Grounds(clues=[ball.name]) + grounds, lambda _: account)
