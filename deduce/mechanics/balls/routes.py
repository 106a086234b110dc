"""Ball cases: list a ball's few deepest routes, a few moves ahead, and keep the marks that the sound ones share."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.engine.argument import Grounds
from deduce.engine.english import listing
from deduce.engine.facts import has, lacks
from deduce.engine.state import OPEN, State
from deduce.engine.words import CLUE, Place
from deduce.mechanics.balls.citing import grounds
from deduce.mechanics.balls.mechanic import RollingBalls
from deduce.mechanics.balls.outlook import Outlook
from deduce.mechanics.balls.spots import Spot
from deduce.mechanics.loop.cases import Listing, ShapeCases
from deduce.mechanics.loop.shapes import Shape
from deduce.mechanics.loop.sketch import Fault

_MOST_ROUTES = 6


class _Route(NamedTuple):
    spots: list[Spot]
    marks: dict[int, int]


class BallCases(ShapeCases):
    def __init__(self, balls: RollingBalls, moves: int = 1, follows: int = 2) -> None:
        super().__init__(balls.course, follows)
        self._balls = balls
        self._moves = moves
        self._spots_at: dict[int, list[Spot]] = {edge: [] for edge in balls.walls.variables}
        for spot in balls.spots:
            for edge in spot.edges:
                self._spots_at[edge].append(spot)

    def _listings(self, state: State) -> Iterator[Iterable[Listing]]:
        for spot in self._balls.spots:
            depths = spot.depths(state)
            if spot.below and depths.bit_count() == 1 and any(state.placed[edge] == OPEN for edge in spot.edges):
                yield self._further_and_further(state, spot, depths.bit_length() - 1)

    def _further_and_further(self, state: State, start: Spot, depth: int) -> Iterator[Listing]:
        name = self._balls.grid.name
        routes, premises, balls = [_Route([start], {})], [has(start.variable, depth)] * (start.ball is None), [start]
        for left in range(depth - 1, max(-1, depth - 1 - self._moves), -1):
            longer = []
            for route in routes:
                for to, marks, stopper in route.spots[-1].moves(state.placed):
                    if not left and to.below:
                        marks |= {to.floor: LINE} | {slope.cliff: EMPTY for slope in to.slopes}
                    clashes = (has(edge, 1 - value) for edge, value in marks.items() if state.placed[edge] == 1 - value)
                    if (against := stopper or next(clashes, None)) is not None:
                        premises = [*premises, against]
                    elif to.depths(state) >> left & 1:
                        longer.append(_Route([*route.spots, to], route.marks | marks))
                    elif to.ball is None:
                        premises = [*premises, lacks(to.variable, left)] if left <= to.room else premises
                    else:
                        balls = [*balls, to]
            if not 0 < len(routes := longer) <= _MOST_ROUTES:
                return
            shapes = [Shape("", self._route_name(route, not left), route.marks) for route in routes]
            clues = [name(ball.cell) for ball in balls if ball.ball is not None]
            yield Listing(
                Place(self._balls.ball_name(start, depth), CLUE, (start.cell,)), shapes, Grounds(premises, clues, ["*"])
            )

    def _route_name(self, route: _Route, stops: bool) -> str:
        *before, last = (self._balls.grid.name(spot.cell) for spot in route.spots[1:])
        if not before:
            verb = "fall" if route.spots[1] is route.spots[0].below else "roll off"
            return f"{verb} into {last}" + " and stop" * stops
        return f"go by {listing(before)} to {'stop in ' * stops}{last}"

    def _spoils(self, state: State, values: list[int], edge: int) -> Callable[[], Fault] | None:
        for spot in self._spots_at[edge]:
            if (own := spot.depths(state)).bit_count() == 1:
                depths = {other: other.depths(state) for other in spot.neighbours} | {spot: own}
                if not (outlook := Outlook(spot, {side: values[side] for side in spot.edges}, depths)).possible:
                    return partial(self._fault, state, outlook)
        return None

    def _fault(self, state: State, seen: Outlook) -> Fault:
        _, edges, pencilled, balls = grounds(state, seen, ())
        depth = seen.own.bit_length() - 1
        harm = f"no way to drop exactly {depth}" if depth else "no way to stay put"
        clues = [self._balls.grid.name(ball.cell) for ball in balls]
        return Fault(f"leave {self._balls.ball_name(seen.spot, depth)} {harm}", edges, Grounds(pencilled, clues, ["*"]))
