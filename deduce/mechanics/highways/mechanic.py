"""A highway leaves a planet, stays in its galaxy for a while, and then steps onto a moon or runs home in another."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from deduce.board.board import Board
from deduce.board.bridges import DOUBLE
from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTIONS
from deduce.board.marks import Barrier, Ink, Mark, Shade
from deduce.engine.clauses import ClauseSink
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Technique
from deduce.mechanics.base import Mechanic, Mix, Options
from deduce.mechanics.galaxies.mechanic import Galaxies
from deduce.mechanics.highways.clashes import BadBorder, BadCell, BadHighway
from deduce.mechanics.highways.roads import Roads
from deduce.mechanics.highways.tiles import TILES, facing


class Highways(Mechanic):
    builds_on = (Galaxies,)

    def __init__(self, board: Board, galaxies: Galaxies, belts_part_galaxies: bool = False) -> None:
        self.galaxies = galaxies
        self._planets = board.numbers
        self.roads = roads = Roads(board, galaxies.owners)
        self._belts_part_galaxies = belts_part_galaxies
        pairs = ((name, [*map(board.grid.cell, name.split("|"))]) for name in board.fields.get("belts", ()))
        self.belts = {
            roads.lanes.edge_at[board.grid.midpoint(*cells)]: board.add_clue(name, cells) for name, cells in pairs
        }

    @classmethod
    def keys(cls, options: Options) -> Mapping[str, bool]:
        return {"belts": False}

    @classmethod
    def objection(cls, mix: Mix) -> str | None:
        if mix[Galaxies]["centres"] != "planets":
            return "needs 'galaxies: {centres: planets}'"
        has_links = any(options.get("along") == "links" for options in mix.values())
        return "draws lanes, so no other mechanic can run along links" if has_links else None

    def _every_stretch(self, values: Sequence[int]) -> Iterator[tuple[int, list[int], bool]]:
        for cell in self.roads.plain:
            tile = self.roads.tile(cell, values)
            yield from ((cell, *stretch) for stretch in (self.roads.stretches(cell, tile, values) if tile else ()))

    def read_clues(self, values: Sequence[int]) -> dict[int, str]:
        lanes = self.roads.lanes
        return {cell: str(sum(values[edge] for edge in lanes.edges_at(cell))) for cell in self._planets}

    def paths(self, values: Sequence[int]) -> list[list[int]]:
        """Each highway once, from its first end in reading order."""
        found = ((cell, min(cells, cells[::-1])) for cell, cells, _ in self._every_stretch(values))
        return sorted(path for cell, path in found if path[1] == cell)

    def check(self, values: Sequence[int]) -> bool:
        roads, lanes, owner = self.roads, self.roads.lanes, self.roads.owners.variables
        tiles = {cell: roads.tile(cell, values) for cell in roads.plain}
        if not all(
            tile and tile.kiss == values[kiss] for cell, kiss in roads.kisses.in_cell.items() for tile in [tiles[cell]]
        ):
            return False
        if not all(tiles.values()) or any(is_closed for _, _, is_closed in self._every_stretch(values)):
            return False
        paths = self.paths(values)
        for path in paths:
            galaxies = [values[owner[cell]] for cell in path]
            start, end = galaxies.count(galaxies[0]), galaxies.count(galaxies[-1])
            is_long = all(length >= 2 or cell in roads.moons for cell, length in ((path[0], start), (path[-1], end)))
            if len({*path}) < len(path) or not is_long or galaxies != galaxies[:1] * start + galaxies[-1:] * end:
                return False
        ends = [cell for path in paths for cell in (path[0], path[-1])]
        is_counted = all(
            ends.count(cell) == number == sum(values[e] for e in lanes.edges_at(cell))
            for cell, number in roads.numbers.items()
        )
        is_parted = all(values[owner[one]] != values[owner[other]] for one, other in map(lanes.cells, self.belts))
        return (
            is_counted and not any(values[belt] for belt in self.belts) and (is_parted or not self._belts_part_galaxies)
        )

    def answer(self, values: Sequence[int]) -> dict[str, Any]:
        return {"paths": [[*map(self.roads.name, path)] for path in self.paths(values)]}

    def code(self, values: Sequence[int], cells: Sequence[int]) -> str:
        """The number of bends."""
        tiles = filter(None, (self.roads.tile(cell, values) for cell in cells))
        return str(sum((one[0] ^ other[0]) & 1 for tile in tiles for one, other in tile.strands))

    def add_clauses(self, sink: ClauseSink) -> None:
        """Each lane of each cell has a literal that says whether it leads to the planet of that cell's galaxy."""
        roads, lanes = self.roads, self.roads.lanes
        for cell in roads.plain:
            tiles = [
                t
                for t in TILES.values()
                if all(edge is not None or not n for edge, n in zip(roads.sides[cell], t.lanes, strict=True))
            ]
            sink.add([sink.named((cell, tile)) for tile in tiles])
            for index, variable in enumerate(roads.variables_at(cell)):
                way = None if index == len(lanes.toward[cell]) else lanes.direction(cell, variable)
                for value in range(3):
                    giving = [
                        sink.named((cell, t)) for t in tiles if (t.kiss if way is None else t.lanes[way]) == value
                    ]
                    sink.add([-sink.literal(variable, value), *giving])
                    for chosen in giving:
                        sink.add([-chosen, sink.literal(variable, value)])
            for tile in tiles:
                for one, other in tile.strands:
                    for sign in (1, -1):
                        sink.add(
                            [
                                -sink.named((cell, tile)),
                                sign * sink.named((cell, one)),
                                sign * sink.named((cell, other)),
                            ]
                        )
        for cell, number in roads.numbers.items():
            units = [
                unit
                for edge in lanes.edges_at(cell)
                for unit in (-sink.literal(edge, EMPTY), sink.literal(edge, DOUBLE))
            ]
            sink.exactly(number, units, *roads.clue(cell))
            for port in ((way, lane) for way in DIRECTIONS for lane in range(DOUBLE)):
                sink.add([-sink.named((cell, port))])
        for edge, ends in lanes.ends.items():
            self._border_clauses(sink, edge, *ends)

    def _border_clauses(self, sink: ClauseSink, edge: int, cell: int, other: int) -> None:
        roads, is_empty = self.roads, sink.literal(edge, EMPTY)
        wall, way = sink.literal(self.galaxies.walls.between(cell, other), LINE), roads.lanes.direction(cell, edge)
        if edge in self.belts:
            sink.add([is_empty], self.belts[edge])
            if self._belts_part_galaxies:
                sink.add([wall], self.belts[edge])
        if cell in roads.planets or other in roads.planets or {cell, other} <= roads.moons:
            sink.add([is_empty, -wall])
        for count in (1, DOUBLE):
            for port in ((way, lane) for lane in range(count)):
                here, there, absent = (
                    sink.named((cell, port)),
                    sink.named((other, facing(port, count))),
                    -sink.literal(edge, count),
                )
                for clause in ([wall, here, there], [-here, -there], [-wall, -here], [-wall, -there]):
                    sink.add([absent, *clause])

    def refine(self, sink: ClauseSink, values: Sequence[int], assumed: Sequence[int]) -> bool:
        """Only loops, and highways that meet themselves, are left to rule out."""
        wrong = set()
        for _, cells, is_closed in self._every_stretch(values):
            again = [(cells.index(cell), at) for at, cell in enumerate(cells) if cells.index(cell) < at]
            if is_closed or again:
                wrong.add(frozenset(cells if is_closed else cells[slice(*again[0])]))
        for cells_at_fault in sorted(map(sorted, wrong)):
            sink.add([-sink.named((cell, self.roads.tile(cell, values))) for cell in cells_at_fault])
        return bool(wrong)

    def clash_detectors(self) -> list[Technique]:
        return [
            BadCell(self.roads),
            BadBorder(self.roads, self.belts, self._belts_part_galaxies),
            BadHighway(self.roads),
        ]

    def marks(self) -> list[Mark]:
        return [Barrier(self.roads.lanes.cells(belt)) for belt in self.belts]

    def marks_implied(self, state: State) -> list[Mark]:
        """Lines run over the galaxies' borders, so the letters stay on in the finished picture."""
        owners = self.roads.owners
        galaxies = {cell: state.placed[owners.variables[cell]] for cell in self.roads.plain}
        return [Shade(cell, owners.letters[g].lower(), Ink.PLAIN, g) for cell, g in galaxies.items() if g != OPEN]

    def notes(self) -> list[str]:
        return ["A lane is one highway's way over a border."]
