"""A ball falls, or rolls off a floor, the way that its arrow points. Its number is the most rows that it can drop."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache, partial

from deduce.board.board import Board
from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTIONS, crosswise
from deduce.board.tokens import ARROWS
from deduce.engine.clauses import ClauseSink
from deduce.engine.english import listing, sentence
from deduce.engine.facts import Fact
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.balls.spots import Depths, Spot, lay_out
from deduce.mechanics.base import Mechanic, Mix, Options
from deduce.mechanics.loop.mechanic import SingleLoop
from deduce.mechanics.loop.strands import Leftover
from deduce.reasoning.citing import settled


class RollingBalls(Mechanic):
    builds_on = (SingleLoop,)

    def __init__(self, board: Board, loop: SingleLoop) -> None:
        self.grid = board.grid
        self.walls = board.walls()
        self.spots = lay_out(board, self.walls)
        self.balls = [spot for spot in self.spots if spot.ball is not None]
        self.course = loop.course
        self._model = board.model
        board.add(Depths(board, self.spots))
        loop.course.demands.append(self._first_wrong)

    @classmethod
    def holds(cls, options: Options) -> Sequence[str]:
        return ["balls"]

    @classmethod
    def objection(cls, mix: Mix) -> str | None:
        return "needs a single-loop along walls or inner-walls" if mix[SingleLoop]["along"] == "links" else None

    def token(self, spot: Spot, depth: int | None = None) -> str:
        return f"{spot.ball if depth is None else depth}{ARROWS[spot.gravity]}"

    def ball_name(self, spot: Spot, depth: int | None = None) -> str:
        """A printed ball, or the phantom of that depth."""
        return f"the {'phantom ' * (spot.ball is None)}{self.token(spot, depth)} at {self.grid.name(spot.cell)}"

    def _first_wrong(self, edges: Collection[int]) -> Leftover | None:
        values = [LINE if edge in edges else EMPTY for edge in range(self._model.size)]
        for spot in self.balls:
            if (depth := self._drop(spot.cell, spot.gravity, values)) != spot.ball:
                return Leftover(
                    f"{self.ball_name(spot)} with a drop of {depth}", clues=[self.grid.name(spot.cell)], rules=["*"]
                )
        return None

    def _moves(self, cell: int, down: int) -> Iterator[tuple[int, list[tuple[int, int]]]]:
        """Each cell that a ball could go to next, with the marks that take it there, as the rules word them."""
        if (below := self.grid.neighbour(cell, down)) is not None:
            floor = self.walls.between(cell, below)
            yield below, [(floor, EMPTY)]
            for way in crosswise(down):
                beside, landing = self.grid.neighbour(cell, way), self.grid.neighbour(below, way)
                if beside is not None and landing is not None:
                    side, flat = self.walls.between(cell, beside), self.walls.between(beside, landing)
                    yield landing, [(floor, LINE), (side, EMPTY), (flat, EMPTY)]

    def _drop(self, cell: int, down: int, values: Sequence[int]) -> int:
        depth, level = -1, {cell}
        while level:
            moves = (move for here in level for move in self._moves(here, down))
            depth, level = depth + 1, {to for to, marks in moves if all(values[e] == value for e, value in marks)}
        return depth

    def check(self, values: Sequence[int]) -> bool:
        return all(self._drop(spot.cell, spot.gravity, values) == spot.ball for spot in self.balls)

    def other_clues(self, values: Sequence[int]) -> list[tuple[int, str]]:
        ways = ((c, way) for c in self.grid.cells for way in DIRECTIONS if self.grid.neighbour(c, way) is not None)
        return [(cell, f"{self._drop(cell, way, values)}{ARROWS[way]}") for cell, way in ways]

    def read_clues(self, values: Sequence[int]) -> dict[int, str]:
        """Any arrow would do; they take turns over the grid, and a ball that would not move is the last choice."""
        clues = {}
        for cell in self.grid.cells:
            turn = sum(values[side] << index for index, side in enumerate(self.walls.sides(cell))) + cell * cell // 3
            ways = [way for way in DIRECTIONS if self.grid.neighbour(cell, way) is not None]
            down = ways[turn % len(ways)]
            clues[cell] = f"{self._drop(cell, down, values)}{ARROWS[down]}"
        return clues

    def add_clauses(self, sink: ClauseSink) -> None:
        never = sink.fresh()
        sink.add([-never])

        @cache
        def drops(cell: int, down: int, rows: int) -> int:
            """True if a ball there drops at least so many rows."""
            moves = list(self._moves(cell, down))
            if not rows or not moves:
                return never if rows else -never
            routes = [sink.fresh() for _ in moves]
            for route, (to, marks) in zip(routes, moves, strict=True):
                parts = [drops(to, down, rows - 1), *(sink.literal(edge, value) for edge, value in marks)]
                sink.add([route, *(-part for part in parts)])
                for part in parts:
                    sink.add([-route, part])
            sink.add([-(some := sink.fresh()), *routes])
            for route in routes:
                sink.add([-route, some])
            return some

        for spot in self.spots:
            for depth in range(spot.room + 1):
                exactly = sink.literal(spot.variable, depth)
                sink.add([-exactly, drops(spot.cell, spot.gravity, depth)])
                if depth < spot.room:
                    sink.add([-exactly, -drops(spot.cell, spot.gravity, depth + 1)])
            if spot.ball is not None:
                fits = [sink.literal(spot.variable, spot.ball)] if spot.ball <= spot.room else []
                sink.add(fits, self.grid.name(spot.cell))

    def clash_detectors(self) -> list[Technique]:
        return [_WrongDrop(self)]


class _WrongDrop(Technique):
    """It follows a ball only as far as the marks are certain."""

    def __init__(self, balls: RollingBalls) -> None:
        self._balls = balls

    def units(self) -> Sequence[Sequence[int]]:
        cones = (ball.cone((ball.ball or 0) + 1) for ball in self._balls.balls)
        return [sorted({edge for spot in spots for edge in spot.edges}) for spots in cones]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        ball, placed = self._balls.balls[unit], state.placed
        number = ball.ball or 0
        # For each spot that it is sure to reach, the spot before and the edges that take it on.
        came_by: dict[Spot, tuple[Spot, list[int]]] = {}
        level, depth, stops, is_certain = [ball], 0, [], True
        while number <= ball.room and depth <= number:
            following: dict[Spot, tuple[Spot, list[int]]] = {}
            for spot in level:
                if spot.below and placed[spot.floor] == EMPTY:
                    following[spot.below] = spot, [spot.floor]
                elif spot.below and placed[spot.floor] == OPEN:
                    is_certain = False
                elif spot.below:
                    stops.append(spot.floor)
                    for side, flat, cliff, _, landing in spot.slopes:
                        if placed[side] == LINE or placed[flat] == LINE or placed[cliff] == EMPTY:
                            stops.append(side if placed[side] == LINE else flat if placed[flat] == LINE else cliff)
                        elif placed[cliff] == LINE:
                            following[landing] = spot, [spot.floor, cliff]
                        else:
                            is_certain = False
            if not following:
                break
            came_by.update(following)
            level, depth = list(following), depth + 1
        if depth > number or (depth < number and is_certain):
            yield Finding((), partial(self._argue, ball, level[0], depth, came_by, stops))

    def _argue(
        self,
        ball: Spot,
        last: Spot,
        depth: int,
        came_by: dict[Spot, tuple[Spot, list[int]]],
        stops: list[int],
        state: State,
        _: Sequence[Fact],
    ) -> OldArgument:
        name, route, edges = self._balls.grid.name, [last], []
        while route[0] is not ball:
            edges += came_by[route[0]][1]
            route.insert(0, came_by[route[0]][0])
        if (ball.ball or 0) > ball.room:
            fault = "is too near the frame to drop that far"
        elif depth > (ball.ball or 0):
            fault = f"~runs through {listing(name(spot.cell) for spot in route[1:])}, which ~is a drop of {depth}"
        else:
            edges = [*stops, *(spot.floor for spot in (ball, *came_by) if spot.below)]
            fault = f"~gets no further than {name(last.cell)}, a drop of {depth}" if depth else "~can't move"
        text = sentence(f"{self._balls.ball_name(ball)} {fault}")
        cells = [spot.cell for spot in route]
        return OldArgument(lambda _: OldWords(text), settled(state, edges), [name(ball.cell)], nodes=cells)
