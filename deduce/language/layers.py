"""The layers that a rule set's words are about, on one board."""

from collections.abc import Sequence

from deduce.board.digits import Digits
from deduce.board.edges import LINE
from deduce.board.grid import DIRECTIONS
from deduce.board.links import Links
from deduce.board.printed import Printed
from deduce.board.states import States
from deduce.board.walls import Walls
from deduce.engine.values import plain_value
from deduce.language.interpreter import Filling


@plain_value
class Layers:
    """The checker refuses a word whose layer the rule set lacks, so only those that are there get asked for."""

    printed: Printed
    own_states: States | None = None
    own_digits: Digits | None = None
    own_links: Links | None = None
    own_walls: Walls | None = None

    @property
    def states(self) -> States:
        assert self.own_states
        return self.own_states

    @property
    def digits(self) -> Digits:
        assert self.own_digits
        return self.own_digits

    @property
    def links(self) -> Links:
        assert self.own_links
        return self.own_links

    @property
    def walls(self) -> Walls:
        assert self.own_walls
        return self.own_walls

    def link(self, cell: int, direction: int) -> int | None:
        """None at the frame, and where either cell is a hole."""
        edge = self.links.toward[cell].get(direction)
        return None if edge in self.links.fixed else edge

    def filling(self, values: Sequence[int]) -> Filling:
        """From a value for every variable."""
        cells = [cell for cell in self.printed.grid.cells if cell not in self.printed.holes]
        sides = [(cell, way) for cell in self.printed.grid.cells for way in DIRECTIONS]
        states, digits, links, walls = self.own_states, self.own_digits, self.own_links, self.own_walls

        def is_drawn(edge: int | None) -> bool:
            return edge is not None and values[edge] == LINE

        return Filling(
            states={cell: states.value_name(values[states.variables[cell]]) for cell in cells} if states else {},
            digits={cell: values[digits.variables[cell]] for cell in cells} if digits else {},
            links=frozenset(side for side in sides if links and is_drawn(self.link(*side))),
            walls=frozenset(side for side in sides if walls and is_drawn(walls.side(*side))),
        )
