"""Each cell is in one galaxy, and each galaxy is connected and unchanged by a half turn about its centre."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import Literal

from deduce.board.board import Board
from deduce.board.grid import MOVES
from deduce.board.marks import Ink, Layout, Mark, Point, Wall
from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import Fact, has
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Technique
from deduce.mechanics.base import Mechanic, Options
from deduce.mechanics.galaxies.clauses import Clauses
from deduce.mechanics.galaxies.faults import Unreachable
from deduce.mechanics.galaxies.gaps import Gaps, Layers
from deduce.mechanics.galaxies.owners import Owners


class Galaxies(Mechanic):
    """Walls follow from the owners, so they are scratch work."""

    def __init__(self, board: Board, centres: Literal["listed", "planets"] = "listed") -> None:
        """With planets for centres, a moon is in no galaxy."""
        self.grid = grid = board.grid
        self._has_planets = centres == "planets"
        if self._has_planets:
            points = [grid.centre(cell) for cell in board.numbers]
            moons = [cell for cell in board.tokens if cell not in board.numbers]
        else:
            points = [grid.point(name) for name in board.fields.get("centres", ())]
            moons = []
        self.owners = board.add(Owners(grid, board.model.size, points, moons))
        self.centres = self.owners.centres
        for galaxy in self.centres.galaxies:
            board.model.rules.add(self.centres.symmetry(galaxy))
            board.model.rules.add(self.centres.connection(galaxy))
        self.walls = board.walls(on_frame=False, is_scratch=True)
        self.make_gaps = partial(Gaps, self.centres, self.walls)
        self.layers = Layers(self.owners, self.walls, self.make_gaps)
        if self._has_planets:
            self.owners.layout = self.walls.layout = Layout.SPACED
            for cell, galaxy in self.centres.core_of.items():
                board.model.givens.append(has(self.owners.variables[cell], galaxy))

    @classmethod
    def holds(cls, options: Options) -> Sequence[str]:
        return ["planets"] if options["centres"] == "planets" else []

    @classmethod
    def keys(cls, options: Options) -> Mapping[str, bool]:
        return {"centres": True} if options["centres"] == "listed" else {}

    @classmethod
    def draws_walls(cls, options: Options) -> bool:
        return True

    def _members(self, values: Sequence[int]) -> list[list[int]]:
        members: list[list[int]] = [[] for _ in self.centres.points]
        for cell, variable in enumerate(self.owners.variables):
            members[values[variable]].append(cell)
        return members

    def check(self, values: Sequence[int]) -> bool:
        import networkx

        plane = networkx.grid_2d_graph(self.grid.rows, self.grid.columns)
        for (y, x), cells in zip(self.centres.points, self._members(values), strict=True):
            places = set(map(self.grid.locate, cells))
            if (y // 2, x // 2) not in places or places != {(y - row, x - column) for row, column in places}:
                return False
            if not networkx.is_connected(plane.subgraph(places)):
                return False
        return True

    def add_clauses(self, sink: ClauseSink) -> None:
        Clauses(self.owners, self.walls, sink).state_rules()

    def refine(self, sink: ClauseSink, values: Sequence[int], assumed: Sequence[int]) -> bool:
        return Clauses(self.owners, self.walls, sink).cut_off_pieces(self._members(values))

    def anticipate(self, sink: ClauseSink, facts: Collection[Fact], clues: Collection[str]) -> None:
        Clauses(self.owners, self.walls, sink).cuts_for(facts)

    def clash_detectors(self) -> list[Technique]:
        return [Unreachable(self.layers)]

    def marks(self) -> list[Mark]:
        if self._has_planets:
            return []
        marks: list[Mark] = []
        for cell in self.grid.cells:
            row, column = self.grid.locate(cell)
            for way, (down, right) in enumerate(MOVES):
                if self.grid.neighbour(cell, way) is None:
                    marks.append(Wall((2 * row + down, 2 * column + right), True, Ink.PLAIN))
        return [*marks, *map(Point, self.centres.points, self.owners.letters)]

    def marks_implied(self, state: State) -> list[Mark]:
        marks: list[Mark] = []
        for edge in self.walls.variables:
            one, other = (state.placed[self.owners.variables[cell]] for cell in self.walls.cells(edge))
            if one != other and OPEN not in (one, other):
                marks.append(Wall(self.walls.position(edge), True, Ink.PLAIN))
        return marks

    def notation(self) -> list[str]:
        return [
            "Capitals mark the centres, and small letters their cells. A cell's mirror is half a turn round a centre."
        ]
