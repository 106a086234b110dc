"""The galaxies' rules for the oracle. Connectivity is stated as cuts: a galaxy that is in an area away from its centre
also has a cell on that area's rim. That holds for any area, so a poor choice of areas costs only time.
"""

from collections.abc import Collection, Sequence

from deduce.board.edges import LINE
from deduce.board.walls import Walls
from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import Fact, is_placement, value_of, variable_of
from deduce.mechanics.galaxies.owners import Owners


class Clauses:
    def __init__(self, owners: Owners, walls: Walls, sink: ClauseSink) -> None:
        self._chart = owners.chart
        self._variables = owners.variables
        self._walls = walls
        self._sink = sink

    def _holding(self, galaxy: int, cells: int) -> list[int]:
        within = self._chart.cells(cells & self._chart.windows[galaxy])
        return [self._sink.literal(self._variables[cell], galaxy) for cell in within]

    def state_rules(self) -> None:
        chart, sink = self._chart, self._sink
        for cell, galaxies in enumerate(chart.galaxies_at):
            for galaxy in galaxies:
                here, mirror = (sink.literal(self._variables[end], galaxy) for end in chart.pair(galaxy, cell))
                sink.add([-here, mirror])
                if cell not in chart.core_of:
                    sink.add([-here, *self._holding(galaxy, chart.beside(chart.bit[cell]))])
        for galaxy in range(len(chart.centres)):
            self._ring_by_ring(galaxy)
        for edge in self._walls.variables:
            wall, (one, other) = sink.literal(edge, LINE), self._walls.cells(edge)
            for galaxy in chart.galaxies_at[one]:
                here, there = sink.literal(self._variables[one], galaxy), self._holding(galaxy, chart.bit[other])
                sink.add([-here, wall, *there])
                if there:
                    sink.add([-here, -wall, -there[0]])

    def _ring_by_ring(self, galaxy: int) -> None:
        """A galaxy that has a cell so many steps from its centre has one at each lesser distance."""
        chart, sink = self._chart, self._sink
        near, ring_before = chart.set_of(chart.cores[galaxy]), None
        while ring := chart.beside(near) & chart.windows[galaxy]:
            literals, is_reached = self._holding(galaxy, ring), sink.fresh()
            sink.add([-is_reached, *literals])
            for literal in literals:
                sink.add([-literal, is_reached])
            if ring_before:
                sink.add([-is_reached, ring_before])
            near, ring_before = near | ring, is_reached
        for literal in self._holding(galaxy, ~near):
            sink.add([-literal])

    def cut(self, galaxy: int, area: int, cells: int) -> None:
        """State the cut for some cells of an area, unless the area has the centre in it."""
        if not area & self._chart.set_of(self._chart.cores[galaxy]):
            ways_home = self._holding(galaxy, self._chart.beside(area))
            for literal in self._holding(galaxy, cells & area):
                self._sink.add([-literal, *ways_home])

    def cut_off_pieces(self, members: Sequence[Sequence[int]]) -> bool:
        chart, is_broken = self._chart, False
        for galaxy, cells in enumerate(map(chart.set_of, members)):
            for piece in chart.pieces(cells ^ chart.flood(chart.set_of(chart.cores[galaxy]), cells)):
                self.cut(galaxy, piece, piece)
                is_broken = True
        return is_broken

    def cuts_for(self, facts: Collection[Fact]) -> None:
        """The cuts that a query's own facts call for: round its held cells, and the cells that it denies a galaxy."""
        chart = self._chart
        owned = [fact for fact in facts if variable_of(fact) in self._variables]
        cell_of = {fact: variable_of(fact) - self._variables.start for fact in owned}
        doubts = {(value_of(fact), cell) for fact, cell in cell_of.items() if is_placement(fact)}
        doubts.update((g, cell_of[fact]) for fact in owned[-1:] for g in chart.galaxies_at[cell_of[fact]])
        for galaxy in {galaxy for galaxy, _ in doubts}:
            barred = [cell for fact, cell in cell_of.items() if (value_of(fact) == galaxy) != is_placement(fact)]
            within = (cell for cell in barred if chart.bit[cell] & chart.windows[galaxy])
            lost = chart.set_of([end for cell in within for end in chart.pair(galaxy, cell)])
            allowed = chart.windows[galaxy] & ~lost
            for cell in (cell for doubted, cell in doubts if doubted == galaxy):
                self.cut(galaxy, chart.flood(chart.bit[cell], allowed), chart.bit[cell])
