"""Ball cases: list a ball's few deepest routes, a few moves ahead, and keep the marks that the sound ones share."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTION_NAMES
from deduce.engine.argument import Grounds
from deduce.engine.english import count
from deduce.engine.facts import has, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.words import Phrase
from deduce.mechanics.balls.mechanic import RollingBalls
from deduce.mechanics.balls.next_move import NextMove
from deduce.mechanics.balls.spots import Move, Spot
from deduce.mechanics.loop.cases import Listing, ShapeCases
from deduce.mechanics.loop.shapes import Shape
from deduce.mechanics.loop.sketch import Fault

_MOST_ROUTES = 6


class _Route(NamedTuple):
    end: Spot
    moves: Sequence[Move]
    marks: dict[int, int]

    def shape(self, stops: bool) -> Shape:
        """It is named by its moves, and by where they lead."""
        ending = f"into {self.end.name} and stop" if stops else f"into {self.end.name}"
        if len(self.moves) == 1:
            return Shape("roll off" if self.moves[0].slope else "fall", ending, self.marks, (self.end.cell,))
        moves = [f"roll {DIRECTION_NAMES[move.slope.way]}" if move.slope else "fall" for move in self.moves]
        stretches = [_repeated(move, len(list(same))) for move, same in groupby(moves)]
        return Shape(
            "", f"{', then '.join(stretches)} {ending}", self.marks, tuple(move.to.cell for move in self.moves)
        )


def _repeated(move: str, times: int) -> str:
    return move if times == 1 else f"{move} {'twice' if times == 2 else f'{count(times)} times'}"


def _resting(spot: Spot) -> dict[int, int]:
    """The marks that keep a ball there."""
    return {spot.floor: LINE} | {slope.cliff: EMPTY for slope in spot.slopes} if spot.below else {}


def _extended(state: State, route: _Route, move: Move, left: int) -> tuple[_Route | None, Grounds]:
    """The route with one more move, after which `left` rows remain; or why it can't be a deepest route."""
    if move.stopper is not None:
        return None, move.why_shut()
    rest = {} if left else _resting(move.to)
    for edge, value in rest.items():
        if state.placed[edge] not in (OPEN, value):
            return None, Grounds([has(edge, state.placed[edge])], rules=move.to.cliff_rules([edge]))
    if not move.to.depths(state) >> left & 1:
        return None, move.to.lacking(left)
    rules = [*route.end.cliff_rules(move.marks), *move.to.cliff_rules(rest)]
    return _Route(move.to, [*route.moves, move], route.marks | move.marks | rest), Grounds(rules=rules)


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
        routes, reasons = [_Route(start, [], {})], [start.having(depth)]
        for left in range(depth - 1, -1, -1)[: self._moves]:
            tried = [_extended(state, route, move, left) for route in routes for move in route.end.moves(state.placed)]
            routes = [route for route, _ in tried if route]
            if not 0 < len(routes) <= _MOST_ROUTES:
                return
            reasons += [reason for _, reason in tried]
            grounds = Grounds.of(reasons)
            subject = replace(start.as_ball(depth), variables=tuple(map(variable_of, grounds.premises)))
            yield Listing(subject, [route.shape(stops=not left) for route in routes], grounds)

    def _spoils(self, state: State, values: list[int], edge: int) -> Callable[[], Fault] | None:
        for spot in self._spots_at[edge]:
            if (own := spot.depths(state)).bit_count() == 1:
                depths = {other: other.depths(state) for other in spot.neighbours} | {spot: own}
                if not (move := NextMove(spot, {side: values[side] for side in spot.edges}, depths)).possible:
                    return partial(self._fault, state, move)
        return None

    def _fault(self, state: State, seen: NextMove) -> Fault:
        move, depth = seen.trimmed(state, ()), seen.own.bit_length() - 1
        harm = f"no way to drop exactly {depth}" if depth else "no way to stay put"
        return Fault(Phrase("leave", seen.spot.as_ball(depth), harm), move.marked_edges(), move.grounds(state, ()))
