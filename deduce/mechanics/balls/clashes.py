"""A ball that is sure to drop too far, or not far enough."""

from collections.abc import Sequence
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import Phrase
from deduce.mechanics.balls.descent import Descent
from deduce.mechanics.balls.spots import Spot


class WrongDrop(Technique):
    def __init__(self, balls: Sequence[Spot]) -> None:
        self._balls = balls

    def units(self) -> Sequence[Sequence[int]]:
        return [sorted({edge for spot in ball.within_range() for edge in spot.edges}) for ball in self._balls]

    def find(self, state: State, unit: int) -> list[Finding]:
        ball = self._balls[unit]
        if ball.number > ball.room:
            return [Finding((), partial(self._argue_no_room, ball))]
        # Until its own floor is marked, nothing of its way is certain.
        if ball.below and state.placed[ball.floor] == OPEN:
            return []
        descent = Descent(ball, ball.number, state.placed)
        return [Finding((), partial(self._argue_wrong, ball, descent))] if descent.is_wrong else []

    def _argue_no_room(self, ball: Spot, state: State, _: Sequence[Fact]) -> Argument:
        subject = ball.as_ball(ball.number)
        account = Account(subject, [Phrase(subject, "is too near the frame to drop that far")])
        return Argument(Grounds(clues=[ball.name]), lambda _: account)

    def _argue_wrong(self, ball: Spot, descent: Descent, state: State, _: Sequence[Fact]) -> Argument:
        subject = ball.as_ball(ball.number)
        grounds = Grounds(clues=[ball.name]) + descent.grounds(state)
        return Argument(grounds, lambda _: Account(subject, [descent.words(subject)]))
