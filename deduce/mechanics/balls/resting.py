"""Resting place: follow all of a ball's deepest routes at once, a row at a time, and see where they must meet."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import MOST_CASES, count
from deduce.engine.facts import Fact, has, value_of, variable_of
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Place, Series, Words
from deduce.mechanics.balls.mechanic import RollingBalls
from deduce.mechanics.balls.spots import Move, Spot


class _Row(NamedTuple):
    """Where a ball could be with `left` rows still to drop. It could get to the `unfit` spots, but not go on so far."""

    left: int
    fit: list[Spot]
    unfit: list[Spot]
    shut: list[Move]

    def grounds(self) -> Grounds:
        return Grounds.of([*(move.why_shut() for move in self.shut), *(spot.lacking(self.left) for spot in self.unfit)])

    def words(self, depth: int) -> Words:
        walls = tuple(variable_of(move.stopper) for move in self.shut if move.stopper is not None)
        rows, cells = depth - self.left, Series((spot.place(PATTERN) for spot in self.fit), "or")
        after = Place("after one row" if rows == 1 else f"after {count(rows)}", BLOCKER, variables=walls)
        where = Phrase(after, Clause("it", "be", "in", cells) if rows == 1 else Phrase(", in", cells))
        if not self.unfit:
            return where
        others = Series(spot.any_ball(BLOCKER).called(spot.name) for spot in self.unfit)
        bar = "the notes bar" if all(spot.ball is None for spot in self.unfit) else "other numbers bar"
        return Phrase(where, f"({bar} a {self.unfit[0].token(self.left)} from", others, ")")


def _next_row(state: State, spots: Sequence[Spot], left: int) -> _Row:
    moves = [move for spot in spots for move in spot.moves(state.placed)]
    onward = dict.fromkeys(move.to for move in moves if move.stopper is None)
    fit = [spot for spot in onward if spot.depths(state) >> left & 1]
    unfit = [spot for spot in onward if spot not in fit]
    return _Row(left, fit, unfit, [move for move in moves if move.to not in onward])


class RestingPlace(Technique):
    is_slow = True

    def __init__(self, balls: RollingBalls) -> None:
        self._deep = [ball for ball in balls.balls if 1 < ball.number <= ball.room]

    def units(self) -> Sequence[Sequence[int]]:
        ranges = (ball.within_range() for ball in self._deep)
        return [sorted({read for spot in spots for read in (spot.variable, *spot.edges)}) for spots in ranges]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        # The last row in which all its routes met, with the depth left from there.
        start = self._deep[unit]
        level, depth, unfit = [start], start.number, 0
        for left in reversed(range(depth)):
            onward = dict.fromkeys(to for spot in level for to in spot.open_onward(state.placed))
            level = [spot for spot in onward if spot.depths(state) >> left & 1]
            unfit += len(onward) - len(level)
            if unfit >= MOST_CASES:
                return
            # The very next row is left to the techniques that look one move ahead.
            if len(level) == 1 and level[0].depths(state).bit_count() > 1 and depth - left > 1:
                load = Load(cases=unfit + 1, length=depth - left)
                yield Finding([has(level[0].variable, left)], partial(self._argue, start, depth), load)
            if len(level) == 1 and level[0].depths(state).bit_count() == 1:
                start, depth, unfit = level[0], left, 0
            elif len(level) < 2:
                return

    def _argue(self, start: Spot, depth: int, state: State, wanted: Sequence[Fact]) -> Argument:
        goal, rows = value_of(wanted[0]), list[_Row]()
        for left in reversed(range(goal, depth)):
            rows.append(_next_row(state, rows[-1].fit if rows else [start], left))

        def account(_: Sequence[Fact]) -> Account:
            ball, there = start.as_ball(depth), rows[-1].fit[0].place(TARGET).called("there")
            reasons = [Phrase("follow the deepest route of", ball), *(row.words(depth) for row in rows)]
            return Account(ball, reasons, Phrase(f"pencil a phantom {start.token(goal)}", there))

        argument = Argument(start.having(depth) + Grounds.of(row.grounds() for row in rows), account)
        argument.cases = 1 + sum(len(row.unfit) for row in rows)
        return argument
