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
        self._centres = owners.centres
        self._variables = owners.variables
        self._walls = walls
        self._sink = sink

    def _holding(self, galaxy: int, cells: int) -> list[int]:
        within = self._centres.cells(cells & self._centres.windows[galaxy])
        return [self._sink.literal(self._variables[cell], galaxy) for cell in within]

    def state_rules(self) -> None:
        centres, sink = self._centres, self._sink
        for galaxy in centres.galaxies:
            window = centres.cells(centres.windows[galaxy])
            with sink.under(centres.symmetry(galaxy)):
                for cell in window:
                    here, mirror = (sink.literal(self._variables[end], galaxy) for end in centres.pair(galaxy, cell))
                    sink.add([-here, mirror])
            with sink.under(centres.connection(galaxy)):
                self._ring_by_ring(galaxy)
            for cell in window:
                self.cut(galaxy, centres.bit[cell], centres.bit[cell])
        self._define_walls()

    def _define_walls(self) -> None:
        centres, sink = self._centres, self._sink
        for edge in self._walls.variables:
            wall = sink.literal(edge, LINE)
            one, other = self._walls.cells(edge)
            for galaxy in centres.galaxies_at[one]:
                here, there = sink.literal(self._variables[one], galaxy), self._holding(galaxy, centres.bit[other])
                sink.add([-here, wall, *there])
                if there:
                    sink.add([-here, -wall, -there[0]])

    def _ring_by_ring(self, galaxy: int) -> None:
        """A galaxy that has a cell so many steps from its centre has one at each lesser distance."""
        centres, sink = self._centres, self._sink
        near, ring_before = centres.set_of(centres.cores[galaxy]), None
        while ring := centres.beside(near) & centres.windows[galaxy]:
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
        if not area & self._centres.set_of(self._centres.cores[galaxy]):
            ways_home = self._holding(galaxy, self._centres.beside(area))
            with self._sink.under(self._centres.connection(galaxy)):
                for literal in self._holding(galaxy, cells & area):
                    self._sink.add([-literal, *ways_home])

    def _connected(self) -> list[int]:
        """The galaxies that must be connected in the query in hand."""
        return [galaxy for galaxy in self._centres.galaxies if self._sink.is_on(self._centres.connection(galaxy))]

    def cut_off_pieces(self, members: Sequence[Sequence[int]]) -> bool:
        centres, is_broken = self._centres, False
        for galaxy in self._connected():
            cells = centres.set_of(members[galaxy])
            for piece in centres.pieces(cells ^ centres.flood(centres.set_of(centres.cores[galaxy]), cells)):
                self.cut(galaxy, piece, piece)
                is_broken = True
        return is_broken

    def cuts_for(self, facts: Collection[Fact]) -> None:
        """The cuts that a query's own facts call for: round its held cells, and the cells that it denies a galaxy."""
        centres = self._centres
        owned = [fact for fact in facts if variable_of(fact) in self._variables]
        cell_of = {fact: variable_of(fact) - self._variables.start for fact in owned}
        doubted: dict[int, set[int]] = {}
        for fact in filter(is_placement, owned):
            doubted.setdefault(value_of(fact), set()).add(cell_of[fact])
        # A proof's last fact denies its conclusion, so any galaxy might take that cell.
        for fact in owned[-1:]:
            for galaxy in centres.galaxies_at[cell_of[fact]]:
                doubted.setdefault(galaxy, set()).add(cell_of[fact])
        for galaxy in doubted.keys() & self._connected():
            barred = [cell for fact, cell in cell_of.items() if (value_of(fact) == galaxy) != is_placement(fact)]
            lost = [cell for cell in barred if centres.bit[cell] & centres.windows[galaxy]]
            if self._sink.is_on(centres.symmetry(galaxy)):
                lost = [end for cell in lost for end in centres.pair(galaxy, cell)]
            allowed = centres.windows[galaxy] & ~centres.set_of(lost)
            for cell in doubted[galaxy]:
                self.cut(galaxy, centres.flood(centres.bit[cell], allowed), centres.bit[cell])
