"""A ball falls, or rolls off a floor, the way that its arrow points. Its number is the most rows that it can drop."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache, cached_property

from deduce.board.board import Board
from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTIONS, crosswise
from deduce.board.tokens import ARROWS
from deduce.engine.clauses import ClauseSink
from deduce.engine.technique import Technique
from deduce.engine.words import Phrase
from deduce.mechanics.balls.clashes import WrongDrop
from deduce.mechanics.balls.depths import Depths
from deduce.mechanics.balls.spots import Spot, lay_out
from deduce.mechanics.base import Mechanic, Mix, Options
from deduce.mechanics.loop.mechanic import SingleLoop
from deduce.mechanics.loop.strands import Leftover


class RollingBalls(Mechanic):
    builds_on = (SingleLoop,)

    def __init__(self, board: Board, loop: SingleLoop) -> None:
        self.grid = board.grid
        self.walls = board.walls()
        self.spots = lay_out(board, self.walls, loop.course.rule_at)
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

    @cached_property
    def spots_near(self) -> dict[int, list[Spot]]:
        """For each border, the spots from which a ball could meet it in its own row or the next."""
        near: dict[int, list[Spot]] = {edge: [] for edge in self.walls.variables}
        for spot in self.spots:
            for edge in dict.fromkeys(edge for each in spot.cone(2) for edge in each.edges):
                near[edge].append(spot)
        return near

    def notation(self) -> list[str]:
        return [
            "(2v) is a phantom, a note from an earlier step that a ball there would drop 2.",
            "(1+v) and (0-2v) are notes of what it could drop.",
        ]

    def _first_wrong(self, edges: Collection[int]) -> Leftover | None:
        values = [LINE if edge in edges else EMPTY for edge in range(self._model.size)]
        for spot in self.balls:
            if (depth := self._drop(spot.cell, spot.gravity, values)) != spot.ball:
                return Leftover(Phrase(spot.as_ball(spot.number), "with a drop of", depth), clues=[spot.name])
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
            level = {to for to, marks in moves if all(values[edge] == value for edge, value in marks)}
            depth += 1
        return depth

    def check(self, values: Sequence[int]) -> bool:
        return all(self._drop(spot.cell, spot.gravity, values) == spot.ball for spot in self.balls)

    def _arrows_at(self, cell: int) -> list[int]:
        """None points straight at the frame."""
        return [way for way in DIRECTIONS if self.grid.neighbour(cell, way) is not None]

    def _clue(self, cell: int, down: int, values: Sequence[int]) -> str:
        return f"{self._drop(cell, down, values)}{ARROWS[down]}"

    def other_clues(self, values: Sequence[int]) -> list[tuple[int, str]]:
        return [(cell, self._clue(cell, down, values)) for cell in self.grid.cells for down in self._arrows_at(cell)]

    def read_clues(self, values: Sequence[int]) -> dict[int, str]:
        """Any arrow would do, so a cell's place and walls are scrambled to pick one."""
        clues = {}
        for cell in self.grid.cells:
            walls = sum(values[side] << index for index, side in enumerate(self.walls.sides(cell)))
            scrambled = walls + cell * cell // 3
            arrows = self._arrows_at(cell)
            clues[cell] = self._clue(cell, arrows[scrambled % len(arrows)], values)
        return clues

    def add_clauses(self, sink: ClauseSink) -> None:
        never = sink.fresh()
        sink.add([-never])

        @cache
        def drops(cell: int, down: int, rows: int) -> int:
            """True if a ball there drops at least so many rows."""
            if not rows:
                return -never
            moves = list(self._moves(cell, down))
            if not moves:
                return never
            routes = [sink.fresh() for _ in moves]
            for route, (to, marks) in zip(routes, moves, strict=True):
                parts = [drops(to, down, rows - 1), *(sink.literal(edge, value) for edge, value in marks)]
                sink.add([route, *(-part for part in parts)])
                for part in parts:
                    sink.add([-route, part])
            some = sink.fresh()
            sink.add([-some, *routes])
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
                sink.add(fits, spot.name)

    def clash_detectors(self) -> list[Technique]:
        return [WrongDrop(self.balls)]
