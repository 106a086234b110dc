"""Each cell is in one galaxy, and each galaxy is connected and unchanged by a half turn about its centre."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from typing import Literal

from deduce.board.board import Board
from deduce.board.grid import DIRECTIONS, MOVES
from deduce.board.marks import Ink, Layout, Mark, Point, Wall
from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import Fact, has
from deduce.engine.legacy import OldArgument
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.base import Mechanic, Options
from deduce.mechanics.galaxies.clauses import Clauses
from deduce.mechanics.galaxies.gaps import Gaps
from deduce.mechanics.galaxies.owners import Owners
from deduce.mechanics.galaxies.rivals import Evidence

# A cell that its galaxy can't reach, with that galaxy; or a free cell that none can.
Fault = tuple[int, int | None]


class Galaxies(Mechanic):
    """Walls follow from the owners, so they are scratch work."""

    def __init__(self, board: Board, centres: Literal["listed", "planets"] = "listed") -> None:
        """With planets for centres, a moon is in no galaxy."""
        self.grid = grid = board.grid
        self._has_planets = centres == "planets"
        points, moons = [*map(grid.point, board.fields.get("centres", ()))], []
        if self._has_planets:
            points = [grid.midpoint(cell, cell) for cell in board.numbers]
            moons = [cell for cell in board.tokens if cell not in board.numbers]
        self.owners = board.add(Owners(grid, board.model.size, points, moons))
        self.chart = self.owners.chart
        self.walls = board.walls(on_frame=False, is_scratch=True)
        self.make_gaps = partial(Gaps, self.chart, self.walls)
        if self._has_planets:
            self.owners.layout = self.walls.layout = Layout.SPACED
            board.model.givens.extend(has(self.owners.variables[c], own) for c, own in self.chart.core_of.items())

    @classmethod
    def holds(cls, options: Options) -> Sequence[str]:
        return ["planets"] * (options["centres"] == "planets")

    @classmethod
    def keys(cls, options: Options) -> Mapping[str, bool]:
        return {"centres": True} if options["centres"] == "listed" else {}

    @classmethod
    def draws_walls(cls, options: Options) -> bool:
        return True

    def _members(self, values: Sequence[int]) -> list[list[int]]:
        members: list[list[int]] = [[] for _ in self.chart.centres]
        for cell, variable in enumerate(self.owners.variables):
            members[values[variable]].append(cell)
        return members

    def check(self, values: Sequence[int]) -> bool:
        import networkx

        plane = networkx.grid_2d_graph(self.grid.rows, self.grid.columns)
        for (y, x), cells in zip(self.chart.centres, self._members(values), strict=True):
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
        return [_Unreachable(self)]

    def marks(self) -> list[Mark]:
        frame = (
            Wall((2 * row + MOVES[way][0], 2 * column + MOVES[way][1]), True, Ink.PLAIN)
            for cell, (row, column) in enumerate(map(self.grid.locate, self.grid.cells))
            for way in DIRECTIONS
            if self.grid.neighbour(cell, way) is None
        )
        return [] if self._has_planets else [*frame, *map(Point, self.chart.centres, self.owners.letters)]

    def marks_implied(self, state: State) -> list[Mark]:
        owners = state.placed[self.owners.variables.start : self.owners.variables.stop]
        pairs = ((edge, *(owners[cell] for cell in self.walls.cells(edge))) for edge in self.walls.variables)
        return [
            Wall(self.walls.position(e), True, Ink.PLAIN) for e, one, other in pairs if OPEN != one != other != OPEN
        ]

    def notes(self) -> list[str]:
        return [
            "Capitals mark the centres, and small letters their cells. A cell's mirror is half a turn round a centre."
        ]


class OnSky(Technique):
    is_incremental = True

    def __init__(self, galaxies: Galaxies) -> None:
        self._owners = galaxies.owners
        self._chart = galaxies.chart
        self._walls = galaxies.walls
        self._make_gaps = galaxies.make_gaps
        self._name = galaxies.grid.name

    def units(self) -> Sequence[Sequence[int] | None]:
        return [None]

    def _evidence(self, state: State) -> Evidence:
        return Evidence(self._owners, self._owners.sky(state))

    def _faults(self, state: State) -> Iterator[Fault]:
        sky = self._owners.sky(state)
        reaches = sky.reaches()
        for galaxy, (held, reach) in enumerate(zip(sky.held, reaches, strict=True)):
            if held & reach != held:
                yield self._chart.cells(held & ~reach)[0], galaxy
        for cell in self._chart.cells(sky.contested(reaches)[0]):
            yield cell, None

    def _fault_lines(self, state: State, evidence: Evidence, cell: int, galaxy: int | None) -> list[str]:
        if galaxy is None:
            return [f"no galaxy ~can have {self._name(cell)}", *evidence.rivals(cell, ())]
        evidence.holder(cell)
        name = self._owners.name(galaxy)
        if self._owners.sky(state).allowed(galaxy) & self._chart.bit[cell]:
            evidence.fence(galaxy, cell)
            return [f"{self._name(cell)} ~is cut off from the centre of its {name}"]
        at_fault = evidence.barrier(galaxy, cell)
        mirror = f"its mirror {self._name(at_fault)}" if at_fault not in (None, cell) else "it"
        return [f"{self._name(cell)} ~is in {name}, but {mirror} ~can't be"]


class _Unreachable(OnSky):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for cell, galaxy in self._faults(state):
            yield Finding((), partial(self._argue, cell, galaxy))

    def _argue(self, cell: int, galaxy: int | None, state: State, _: Sequence[Fact]) -> OldArgument:
        evidence = self._evidence(state)
        return evidence.argument(*self._fault_lines(state, evidence, cell, galaxy))
