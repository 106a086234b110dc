"""The board of a highway puzzle: its cells by kind, its rule instances, and what the marks say of one cell."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deduce.board.board import Board
from deduce.board.edges import EMPTY
from deduce.board.grid import DIRECTIONS
from deduce.engine.argument import Grounds
from deduce.engine.facts import Fact, bits, has, lacks
from deduce.engine.state import OPEN, State
from deduce.engine.words import CLUE, PATTERN, Place, Role
from deduce.mechanics.galaxies.owners import Owners
from deduce.mechanics.highways.kisses import Kisses
from deduce.mechanics.highways.tiles import NO_KISS, ONE_EACH, TILES, Tile


class Border(NamedTuple):
    """On the rim of an area."""

    edge: int
    inner: int
    outer: int


class HighwayBoard:
    def __init__(self, board: Board, owners: Owners) -> None:
        self.grid = grid = board.grid
        self.name = grid.name
        self.owners = owners
        self.owner = owners.variables
        self.lanes = lanes = board.lanes
        # A moon counts as a 1.
        self.numbers = {cell: board.numbers.get(cell, 1) for cell in board.tokens}
        self.planets = [*board.numbers]
        self.moons = {*self.numbers} - {*self.planets}
        self.plain = [cell for cell in grid.cells if cell not in self.numbers]
        inner = [cell for cell in self.plain if len(lanes.toward[cell]) == len(DIRECTIONS)]
        self.kisses = board.add(Kisses(lanes, board.model.size, inner))
        self.sides = [[lanes.toward[cell].get(way) for way in DIRECTIONS] for cell in grid.cells]
        self._add_rules(board)

    def _add_rules(self, board: Board) -> None:
        add, name, centres = board.model.rules.add, self.name, self.owners.centres
        # One highway or two pass through the cell, and they do not cross.
        self.traffic = {cell: add(f"traffic at {name(cell)}") for cell in self.plain}
        # Each of those goes on, at just one end, towards the planet of the cell's galaxy without leaving it.
        self.way_home = {cell: add(f"way home from {name(cell)}", [self.traffic[cell]]) for cell in self.plain}
        # A planet's highways start in its galaxy. A moon has one highway, and it is not to the moon next door.
        self.end_rule = {cell: add(f"launch from {name(cell)}") for cell in self.planets}
        self.end_rule |= {cell: add(f"moon at {name(cell)}") for cell in sorted(self.moons)}
        # All of that, wherever one planet's galaxy could be.
        self.galaxy_rule = {}
        for galaxy, planet in enumerate(self.planets):
            parts = [self.way_home[cell] for cell in centres.cells(centres.windows[galaxy]) if cell in self.way_home]
            self.galaxy_rule[planet] = add(f"highways of {name(planet)}", [self.end_rule[planet], *parts])
        self.no_return = add("no highway meets itself")

    def cite_number(self, cell: int) -> Grounds:
        """A planet's number is a clue, but a moon's one highway is a rule."""
        return Grounds(rules=[self.end_rule[cell]]) if cell in self.moons else Grounds(clues=[self.name(cell)])

    def cite_highways_of(self, cell: int) -> Grounds:
        """That just its number of highways leave a planet's galaxy, or a moon."""
        return self.cite_number(cell) + Grounds(rules=[] if cell in self.moons else [self.galaxy_rule[cell]])

    def rules_against_leaving(self, edge: int) -> list[str]:
        """Those that allow the border a lane only if one galaxy has both its sides."""
        ends = self.lanes.ends[edge]
        return [self.end_rule[end] for end in ends if end in self.planets or self.moons.issuperset(ends)]

    def place(self, cell: int, role: Role = PATTERN) -> Place:
        """A planet or moon is named as a clue."""
        return self.lanes.node(cell, CLUE if cell in self.numbers else role)

    def beside(self, cell: int, way: int) -> int:
        """For a side that is not on the frame."""
        return self.lanes.across(self.lanes.toward[cell][way], cell)

    def variables_at(self, cell: int) -> list[int]:
        """Its borders, and then its kiss if it can have one."""
        variables = self.lanes.edges_at(cell)
        if cell in self.kisses.in_cell:
            variables.append(self.kisses.in_cell[cell])
        return variables

    def variables_near(self, cell: int) -> list[int]:
        return [*self.variables_at(cell), *(self.owner[near] for near in (cell, *self.grid.neighbours(cell)))]

    def side_masks(self, cell: int, masks: Sequence[int] | dict[int, int]) -> tuple[int, ...]:
        """By direction, from the masks of the borders. The frame has no lane."""
        return tuple(1 << EMPTY if edge is None else masks[edge] for edge in self.sides[cell])

    def tile(self, cell: int, values: Sequence[int]) -> Tile | None:
        if cell in self.numbers:
            return None
        lanes = tuple(EMPTY if edge is None else values[edge] for edge in self.sides[cell])
        kiss = values[self.kisses.in_cell[cell]] if lanes == ONE_EACH else NO_KISS
        return TILES.get((lanes, kiss))

    def cite_tile(self, cell: int, values: Sequence[int]) -> list[Fact]:
        tile = self.tile(cell, values)
        if tile is None:
            return []
        variables = self.variables_at(cell) if tile.kiss else self.lanes.edges_at(cell)
        return [has(variable, values[variable]) for variable in variables]

    def cite_owners(self, cells: Iterable[int], values: Sequence[int]) -> list[Fact]:
        return [has(self.owner[cell], values[self.owner[cell]]) for cell in cells if cell not in self.numbers]

    def are_apart(self, state: State, cell: int, other: int) -> bool:
        """Whether the two are known to be in different galaxies."""
        return not state.candidates[self.owner[cell]] & state.candidates[self.owner[other]]

    def sides_out(self, state: State, cell: int) -> int:
        """A bit for each direction in which the cell's galaxy is known to stop."""
        sides = self.lanes.toward[cell].items()
        return sum(1 << way for way, edge in sides if self.are_apart(state, *self.lanes.ends[edge]))

    def cite_apart(self, state: State, cell: int, *others: int) -> list[Fact]:
        domains, own = state.model.domains, self.owner[cell]
        facts = []
        for other in others:
            for galaxy in bits(domains[own] & domains[self.owner[other]]):
                variable = self.owner[other] if state.candidates[own] >> galaxy & 1 else own
                placed = state.placed[variable]
                facts.append(lacks(variable, galaxy) if placed == OPEN else has(variable, placed))
        return facts

    def rim(self, cells: Sequence[int]) -> list[Border]:
        around = self.lanes.around
        return [Border(edge, cell, other) for cell in cells for edge, other in around[cell] if other not in cells]
