"""Resting place: follow all of a ball's deepest routes at once, a row at a time, and see where they must meet."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.english import counted, listing, sentences
from deduce.engine.facts import Fact, has, lacks, value_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.balls.mechanic import RollingBalls
from deduce.mechanics.balls.spots import Spot


class RestingPlace(Technique):
    is_slow = True

    def __init__(self, balls: RollingBalls) -> None:
        self._balls = balls
        self._deep = [ball for ball in balls.balls if 1 < (ball.ball or 0) <= ball.room]

    def units(self) -> Sequence[Sequence[int]]:
        cones = (ball.cone((ball.ball or 0) + 1) for ball in self._deep)
        return [sorted({v for spot in spots for v in (spot.variable, *spot.edges)}) for spots in cones]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        # The last row in which all its routes met, with the depth left from there.
        start = self._deep[unit]
        level, depth = [start], start.ball or 0
        for left in reversed(range(depth)):
            onward = dict.fromkeys(
                to for spot in level for to, _, stopper in spot.moves(state.placed) if stopper is None
            )
            level = [spot for spot in onward if spot.depths(state) >> left & 1]
            # The very next row is left to the techniques that look one move ahead.
            if len(level) == 1 and level[0].depths(state).bit_count() > 1 and depth - left > 1:
                yield Finding([has(level[0].variable, left)], partial(self._argue, start, depth))
            if len(level) == 1 and level[0].depths(state).bit_count() == 1:
                start, depth = level[0], left
            elif len(level) < 2:
                return

    def _argue(self, start: Spot, depth: int, state: State, wanted: Sequence[Fact]) -> OldArgument:
        name, goal = self._balls.grid.name, value_of(wanted[0])
        premises = [has(start.variable, depth)] * (start.ball is None)
        clues, cells, level, rows = [name(start.cell)] * (start.ball is not None), [], [start], []
        for left in reversed(range(goal, depth)):
            moves = [move for spot in level for move in spot.moves(state.placed)]
            onward = dict.fromkeys(to for to, _, stopper in moves if stopper is None)
            level = [spot for spot in onward if spot.depths(state) >> left & 1]
            premises += [stopper for to, _, stopper in moves if stopper is not None and to not in onward]
            unfit = [spot for spot in onward if spot not in level]
            premises += [lacks(spot.variable, left) for spot in unfit if spot.ball is None]
            clues += [name(spot.cell) for spot in unfit if spot.ball is not None]
            cells += [spot.cell for spot in onward]
            rows.append((left, level, unfit))

        def words(_: Sequence[Fact]) -> OldWords:
            lines = [f"follow the deepest route of {self._balls.ball_name(start, depth)}"]
            for left, fit, unfit in rows:
                where = listing((name(spot.cell) for spot in fit), "or")
                others = listing(name(spot.cell) for spot in unfit)
                why = f" ({others} ~can't drop {left})" * bool(unfit)
                lines.append(f"after {counted(depth - left, 'row')} it ~is in {where}{why}")
            return OldWords(sentences(*lines, f"so pencil a phantom {self._balls.token(start, goal)} there"))

        return OldArgument(words, premises, clues, nodes=cells)
