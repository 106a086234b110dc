"""Regions that have no names, and are known only by their borders: a wall parts two, and an empty border is inside one."""

from collections.abc import Mapping, Sequence
from functools import partial

from deduce.board.board import Board
from deduce.board.edges import EMPTY, LINE
from deduce.board.graphs import components
from deduce.core.clauses import ClauseSink
from deduce.core.facts import has
from deduce.core.state import OPEN, State
from deduce.core.technique import Technique
from deduce.mechanics.base import Options
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.regions.base import Regions, fill_once
from deduce.mechanics.regions.borders import WallInside
from deduce.mechanics.regions.layouts import digits_judge, pockets_judge
from deduce.mechanics.regions.view import View
from deduce.mechanics.regions.walledview import WalledView


class UnknownRegions(Regions):
    def __init__(self, board: Board, houses: Houses) -> None:
        super().__init__(board, houses)
        self.walls = walls = board.walls(on_frame=False)
        self.pairs = {edge: self.sets.set_of(walls.cells(edge)) for edge in walls.variables}
        given = set(board.fields.get("walls", ()))
        board.model.givens.extend(has(edge, LINE) for edge in walls.variables if walls.place(edge) in given)
        self.judges |= {"digits": partial(digits_judge, self), "pockets": pockets_judge}

    @classmethod
    def keys(cls, options: Options) -> Mapping[str, bool]:
        return {"walls": False}

    @classmethod
    def draws_walls(cls, options: Options) -> bool:
        return True

    def _look(self, state: State) -> View:
        return WalledView(self, self.walls, self.pairs, state)

    def members(self, values: Sequence[int]) -> list[list[int]]:
        return [[face - 1 for face in faces] for faces in components(self.walls.round_face, values, (LINE, OPEN))[1:]]

    def check(self, values: Sequence[int]) -> bool:
        label = self._labels(values)
        parted = (len({label[cell] for cell in self.walls.cells(edge)}) == 2 for edge in self.walls.drawn(values))
        return all(parted) and super().check(values)

    def add_clauses(self, sink: ClauseSink) -> None:
        """Each region has one 1, and so does each row: that row labels the region, which spreads out from its 1."""
        grid, digits, labels = self.grid, self.layout.digits, range(self.size)
        label = [[sink.fresh() for _ in labels] for _ in grid.cells]
        near = [sink.literal(variable, 1) for variable in digits.variables]
        for cell in grid.cells:
            sink.exactly(1, label[cell])
            sink.add([-near[cell], label[cell][grid.locate(cell)[0]]])
        for edge in self.walls.variables:
            wall, (one, other) = sink.literal(edge, LINE), self.walls.cells(edge)
            for here, there in zip(label[one], label[other], strict=True):
                sink.add([-wall, -here, -there])
                sink.add([wall, -here, there])
                sink.add([wall, here, -there])
        for region in labels:
            fill_once(sink, [label[cell][region] for cell in grid.cells], digits.variables, digits.values)
        for _ in range(self.size - 1):
            nearer, near = near, [sink.fresh() for _ in grid.cells]
            for cell in grid.cells:
                ways = {sink.fresh(): other for other in grid.neighbours(cell)}
                sink.add([-near[cell], nearer[cell], *ways])
                for way, other in ways.items():
                    sink.add([-way, nearer[other]])
                    sink.add([-way, sink.literal(self.walls.between(cell, other), EMPTY)])
        for literal in near:
            sink.add([literal])

    def clash_detectors(self) -> list[Technique]:
        return [*super().clash_detectors(), WallInside(self)]
