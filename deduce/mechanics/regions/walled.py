"""Regions that have no names, and are known only by their walls."""

from collections.abc import Mapping, Sequence
from functools import partial

from deduce.board.board import Board
from deduce.board.edges import LINE
from deduce.board.graphs import components
from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import has
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Technique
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
        """Each cell's region is spelled out from that cell. Labels for the regions would be shorter, but far slower."""
        digits, never = self.layout.digits, sink.fresh()
        sink.add([-never])
        for anchor in self.grid.cells:
            near = self.sets.bit[anchor]
            for _ in range(self.size - 1):
                near |= self.sets.beside(near)
            members = {cell: sink.named((self, *sorted((anchor, cell)))) for cell in self.sets.cells(near)}
            sink.add([members[anchor]])
            fill_once(sink, [*members.values()], [digits.variables[cell] for cell in members], digits.values)
            self.spread(sink, members, {anchor: members[anchor]})
            for edge in (edge for edge, pair in self.pairs.items() if pair & near):
                wall, (here, there) = sink.literal(edge, LINE), (members.get(c, never) for c in self.walls.cells(edge))
                for clause in ([-wall, -here, -there], [wall, -here, there], [wall, here, -there]):
                    sink.add(clause)

    def clash_detectors(self) -> list[Technique]:
        return [*super().clash_detectors(), WallInside(self)]
