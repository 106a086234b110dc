"""Regions that have no names, and are known only by their walls."""

from collections.abc import Mapping, Sequence

from deduce.board.board import Board
from deduce.board.edges import LINE
from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import has
from deduce.engine.state import State
from deduce.engine.technique import Technique
from deduce.mechanics.base import Options
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.regions.base import Regions
from deduce.mechanics.regions.borders import WallInside
from deduce.mechanics.regions.region import digits_rule, region_rule
from deduce.mechanics.regions.walled_region import Borders, WalledPosition


class UnknownRegions(Regions):
    def __init__(self, board: Board, houses: Houses) -> None:
        super().__init__(board, houses)
        self.walls = walls = board.walls(on_frame=False)
        self._borders = Borders(walls, {edge: self.sets.set_of(walls.cells(edge)) for edge in walls.variables})
        given = set(board.fields.get("walls", ()))
        board.model.givens.extend(has(edge, LINE) for edge in walls.variables if walls.place(edge) in given)
        for cell in self.grid.cells:
            # Only the region's own rule says which cells are in it.
            region = board.model.rules.add(region_rule(self.grid, cell))
            board.model.rules.add(digits_rule(self.grid, cell), includes=[region])

    @classmethod
    def keys(cls, options: Options) -> Mapping[str, bool]:
        return {"walls": False}

    @classmethod
    def draws_walls(cls, options: Options) -> bool:
        return True

    def _read(self, state: State) -> WalledPosition:
        return WalledPosition(self.sets, self.digits.variables, self.lister, state, self._borders)

    def members(self, values: Sequence[int]) -> list[list[int]]:
        return self._borders.joined(values)

    def check(self, values: Sequence[int]) -> bool:
        label = self._labels(values)
        parted = (len({label[cell] for cell in self.walls.cells(edge)}) == 2 for edge in self.walls.drawn(values))
        return all(parted) and super().check(values)

    def add_clauses(self, sink: ClauseSink) -> None:
        """Each cell's region is spelled out from that cell. Labels for the regions would be shorter, but far slower."""
        never = sink.fresh()
        sink.add([-never])
        for anchor in self.grid.cells:
            near = self.sets.bit[anchor]
            for _ in range(self.size - 1):
                near |= self.sets.beside(near)
            members = {cell: sink.named((self, *sorted((anchor, cell)))) for cell in self.sets.cells(near)}
            self.add_region_clauses(sink, anchor, members)
            with sink.under(region_rule(self.grid, anchor)):
                sink.add([members[anchor]])
                for edge in (edge for edge, pair in self._borders.pairs.items() if pair & near):
                    wall = sink.literal(edge, LINE)
                    here, there = (members.get(cell, never) for cell in self.walls.cells(edge))
                    sink.add([-wall, -here, -there])
                    sink.add([wall, -here, there])
                    sink.add([wall, here, -there])

    def clash_detectors(self) -> list[Technique]:
        return [*super().clash_detectors(), WallInside(self)]
