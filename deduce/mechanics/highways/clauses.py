"""The highways' rules for the oracle.

Each lane of each cell has a literal that says whether it leads home: to the planet of that cell's galaxy.
"""

from collections.abc import Mapping

from deduce.board.bridges import DOUBLE
from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTIONS
from deduce.board.walls import Walls
from deduce.engine.clauses import ClauseSink
from deduce.mechanics.highways.board import HighwayBoard
from deduce.mechanics.highways.tiles import TILES, Port, Tile, facing


class Clauses:
    def __init__(self, board: HighwayBoard, walls: Walls, sink: ClauseSink) -> None:
        self._board = board
        self._walls = walls
        self._sink = sink

    def _is_home(self, cell: int, port: Port) -> int:
        return self._sink.named((cell, port))

    def _is_wall(self, edge: int) -> int:
        return self._sink.literal(self._walls.between(*self._board.lanes.ends[edge]), LINE)

    def state_rules(self, belts: Mapping[int, str], belts_part_galaxies: bool) -> None:
        board, sink = self._board, self._sink
        for cell in board.plain:
            self._plain_cell(cell)
        for cell, number in board.numbers.items():
            self._end(cell, number)
        for edge in board.lanes.ends:
            is_empty = sink.literal(edge, EMPTY)
            if edge in belts:
                sink.add([is_empty], belts[edge])
                if belts_part_galaxies:
                    sink.add([self._is_wall(edge)], belts[edge])
            for rule in board.rules_against_leaving(edge):
                with sink.under(rule):
                    sink.add([is_empty, -self._is_wall(edge)])
            self._define_home(edge)

    def _plain_cell(self, cell: int) -> None:
        board, sink = self._board, self._sink
        frame = [way for way in DIRECTIONS if way not in board.lanes.toward[cell]]
        tiles = {tile: sink.named((cell, tile)) for tile in TILES.values() if not any(tile.lanes[w] for w in frame)}
        with sink.under(board.traffic[cell]):
            sink.add([*tiles.values()])
            for variable in board.variables_at(cell):
                for value in range(DOUBLE + 1):
                    giving = [chosen for tile, chosen in tiles.items() if self._value(cell, tile, variable) == value]
                    sink.add([-sink.literal(variable, value), *giving])
                    for chosen in giving:
                        sink.add([-chosen, sink.literal(variable, value)])
        with sink.under(board.way_home[cell]):
            for tile, chosen in tiles.items():
                for strand in tile.strands:
                    one, other = (self._is_home(cell, port) for port in strand)
                    sink.add([-chosen, one, other])
                    sink.add([-chosen, -one, -other])

    def _value(self, cell: int, tile: Tile, variable: int) -> int:
        lanes = self._board.lanes
        return tile.lanes[lanes.direction(cell, variable)] if variable in lanes.ends else tile.kiss

    def _end(self, cell: int, number: int) -> None:
        board, sink = self._board, self._sink
        highways = []
        for edge in board.lanes.edges_at(cell):
            highways += [-sink.literal(edge, EMPTY), sink.literal(edge, DOUBLE)]
        cited = board.cite_number(cell)
        with sink.under(*cited.rules):
            sink.exactly(number, highways, *cited.clues)
        for way in DIRECTIONS:
            for lane in range(DOUBLE):
                sink.add([-self._is_home(cell, Port(way, lane))])

    def _define_home(self, edge: int) -> None:
        """Within a galaxy a lane leads home from just one of its two cells, and over a wall from neither."""
        sink, is_wall = self._sink, self._is_wall(edge)
        cell, other = self._board.lanes.ends[edge]
        way = self._board.lanes.direction(cell, edge)
        for count in (1, DOUBLE):
            for lane in range(count):
                port = Port(way, lane)
                here, there = self._is_home(cell, port), self._is_home(other, facing(port, count))
                for clause in ([is_wall, here, there], [-here, -there], [-is_wall, -here], [-is_wall, -there]):
                    sink.add([-sink.literal(edge, count), *clause])
