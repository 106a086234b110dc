"""Each cell is in one galaxy, and each galaxy is connected and unchanged by a half turn about its centre."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import Literal

from deduce.board.board import Board
from deduce.board.grid import DIRECTIONS, MOVES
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
            points = [grid.midpoint(cell, cell) for cell in board.numbers]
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
            board.model.givens.extend(has(self.owners.variables[c], own) for c, own in self.centres.core_of.items())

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
        frame = (
            Wall((2 * row + MOVES[way][0], 2 * column + MOVES[way][1]), True, Ink.PLAIN)
            for cell, (row, column) in enumerate(map(self.grid.locate, self.grid.cells))
            for way in DIRECTIONS
            if self.grid.neighbour(cell, way) is None
        )
        return [] if self._has_planets else [*frame, *map(Point, self.centres.points, self.owners.letters)]

    def marks_implied(self, state: State) -> list[Mark]:
        owners = state.placed[self.owners.variables.start : self.owners.variables.stop]
        pairs = ((edge, *(owners[cell] for cell in self.walls.cells(edge))) for edge in self.walls.variables)
        return [
            Wall(self.walls.position(e), True, Ink.PLAIN) for e, one, other in pairs if OPEN != one != other != OPEN
        ]

    def notation(self) -> list[str]:
        return [
            "Capitals mark the centres, and small letters their cells. A cell's mirror is half a turn round a centre."
        ]
