"""A highway leaves a planet, stays in its galaxy for a while, and then steps onto a moon or runs home in another."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from deduce.board.board import Board
from deduce.board.grid import opposite
from deduce.board.marks import Barrier, Ink, Mark, Shade
from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import value_of, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Technique
from deduce.mechanics.base import Mechanic, Mix, Options
from deduce.mechanics.galaxies.mechanic import Galaxies
from deduce.mechanics.highways.board import HighwayBoard
from deduce.mechanics.highways.clashes import BadBorder, BadHighway, BadKiss
from deduce.mechanics.highways.clauses import Clauses
from deduce.mechanics.highways.counting import HighwayEnds
from deduce.mechanics.highways.stretches import Stretch, stretches
from deduce.mechanics.highways.traffic import ImpossibleTraffic
from deduce.reasoning.count import WrongCount


class Highways(Mechanic):
    builds_on = (Galaxies,)

    def __init__(self, board: Board, galaxies: Galaxies, belts_part_galaxies: bool = False) -> None:
        self.galaxies = galaxies
        self.board = HighwayBoard(board, galaxies.owners)
        self._belts_part_galaxies = belts_part_galaxies
        # Each belt's clue, by its border.
        self.belts: dict[int, str] = {}
        for name in board.fields.get("belts", ()):
            cells = [*map(board.grid.cell, name.split("|"))]
            self.belts[board.lanes.edge_at[board.grid.midpoint(*cells)]] = board.add_clue(name, cells)

    @classmethod
    def keys(cls, options: Options) -> Mapping[str, bool]:
        return {"belts": False}

    @classmethod
    def objection(cls, mix: Mix) -> str | None:
        if mix[Galaxies]["centres"] != "planets":
            return "needs 'galaxies: {centres: planets}'"
        has_links = any(options.get("along") == "links" for options in mix.values())
        return "draws lanes, so no other mechanic can run along links" if has_links else None

    def _stretches_through(self, cell: int, values: Sequence[int]) -> Iterator[Stretch]:
        if tile := self.board.tile(cell, values):
            yield from stretches(self.board, cell, tile, values)

    def _detours(self, values: Sequence[int]) -> set[frozenset[int]]:
        """The cells of each loop, and of each stretch that brings a highway back to itself."""
        every = (stretch for cell in self.board.plain for stretch in self._stretches_through(cell, values))
        return {frozenset(cells) for stretch in every if (cells := stretch.detour())}

    def _lanes_at(self, cell: int, values: Sequence[int]) -> int:
        return sum(values[edge] for edge in self.board.lanes.edges_at(cell))

    def read_clues(self, values: Sequence[int]) -> dict[int, str]:
        return {cell: str(self._lanes_at(cell, values)) for cell in self.board.planets}

    def paths(self, values: Sequence[int]) -> list[list[int]]:
        """Each highway once, from its first end in reading order."""
        paths = []
        for cell in self.board.plain:
            for stretch in self._stretches_through(cell, values):
                path = min(stretch.cells, stretch.cells[::-1])
                if path[1] == cell:
                    paths.append(path)
        return sorted(paths)

    def check(self, values: Sequence[int]) -> bool:
        board = self.board
        for cell in board.plain:
            tile, kiss = board.tile(cell, values), board.kisses.in_cell.get(cell)
            if tile is None or (kiss is not None and tile.kiss != values[kiss]):
                return False
        if self._detours(values):
            return False
        paths = self.paths(values)
        ends = [cell for path in paths for cell in (path[0], path[-1])]
        for cell, number in board.numbers.items():
            if ends.count(cell) != number or self._lanes_at(cell, values) != number:
                return False
        keeps_belts = all(self._keeps_belt(belt, values) for belt in self.belts)
        return keeps_belts and all(self._keeps_to_its_galaxies(path, values) for path in paths)

    def _keeps_to_its_galaxies(self, path: Sequence[int], values: Sequence[int]) -> bool:
        """It is in one end's galaxy and then the other's, for two cells or more unless that end is a moon."""
        runs = [[*run] for _, run in groupby(path, lambda cell: values[self.board.owner[cell]])]
        return len(runs) == 2 and all(len(run) >= 2 or run[0] in self.board.moons for run in runs)

    def _keeps_belt(self, belt: int, values: Sequence[int]) -> bool:
        one, other = (values[self.board.owner[cell]] for cell in self.board.lanes.cells(belt))
        return not values[belt] and (one != other or not self._belts_part_galaxies)

    def answer(self, values: Sequence[int]) -> dict[str, Any]:
        return {"paths": [[*map(self.board.name, path)] for path in self.paths(values)]}

    def code(self, values: Sequence[int], cells: Sequence[int]) -> str:
        """The number of bends."""
        tiles = filter(None, (self.board.tile(cell, values) for cell in cells))
        return str(sum(other.side != opposite(one.side) for tile in tiles for one, other in tile.strands))

    def add_clauses(self, sink: ClauseSink) -> None:
        Clauses(self.board, self.galaxies.walls, sink).state_rules(self.belts, self._belts_part_galaxies)

    def refine(self, sink: ClauseSink, values: Sequence[int], assumed: Sequence[int]) -> bool:
        """Only loops, and highways that meet themselves, are left to rule out."""
        if not sink.is_on(self.board.no_return):
            return False
        detours = self._detours(values)
        with sink.under(self.board.no_return):
            for cells in sorted(map(sorted, detours)):
                marks = dict.fromkeys(fact for cell in cells for fact in self.board.cite_tile(cell, values))
                sink.add([-sink.literal(variable_of(fact), value_of(fact)) for fact in marks])
        return bool(detours)

    def clash_detectors(self) -> list[Technique]:
        board = self.board
        return [
            WrongCount([HighwayEnds(board, cell) for cell in board.numbers]),
            ImpossibleTraffic(board),
            BadKiss(board),
            BadBorder(board, self.belts, self._belts_part_galaxies),
            BadHighway(board),
        ]

    def marks(self) -> list[Mark]:
        return [Barrier(self.board.lanes.cells(belt)) for belt in self.belts]

    def marks_implied(self, state: State) -> list[Mark]:
        """Lines run over the galaxies' borders, so the letters stay on in the finished picture."""
        owners = self.board.owners
        galaxies = {cell: state.placed[owners.variables[cell]] for cell in self.board.plain}
        return [
            Shade(cell, owners.letters[galaxy].lower(), Ink.PLAIN, galaxy)
            for cell, galaxy in galaxies.items()
            if galaxy != OPEN
        ]

    def notation(self) -> list[str]:
        return [
            "A lane is one highway's way over a border.",
            "A single line that a step counts is exactly one lane: one that may yet be doubled shows as 1/2.",
        ]
