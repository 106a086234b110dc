"""No, one or two bridges on each route: the straight stretch of water between two islands."""

from collections.abc import Iterator, Mapping, Sequence

from deduce.board.edges import EMPTY, Nouns
from deduce.board.grid import DOWN, RIGHT, Grid
from deduce.board.layer import Choice
from deduce.board.links import CellEdges
from deduce.board.marks import Ground, Ink, Layout, Link, Mark
from deduce.engine.facts import Fact, has, is_placement, lacks, value_of, variable_of
from deduce.engine.state import State
from deduce.engine.words import TARGET, Clause, Place, Series, Words

DOUBLE = 2
# By the mask of a route's candidates: the bridges that it has at least, and can have at most.
LEAST = (0, 0, 1, 0, 2, 0, 1, 0)
MOST = (0, 0, 1, 1, 2, 2, 2, 2)


class Doubled(CellEdges):
    """Edges that carry up to two lines."""

    layout = Layout.BRIDGED

    def domain_of(self, variable: int) -> int:
        return (1 << DOUBLE + 1) - 1

    def suppositions(self, state: State) -> Iterator[Fact]:
        """A player asks whether there is a bridge, or a second one, and never whether there is exactly one."""
        for route in self.variables:
            if state.candidates[route].bit_count() > 1:
                for value in (EMPTY, DOUBLE):
                    if state.allows(has(route, value)):
                        yield from (has(route, value), lacks(route, value))

    def choices(self, variable: int) -> list[Choice]:
        """One drawn line says "at least one", since a second may follow."""
        return [
            Choice(lacks(variable, EMPTY), self.nouns.line),
            Choice(has(variable, DOUBLE), "double"),
            Choice(has(variable, EMPTY), "cross"),
        ]

    def instructions(self) -> str:
        node, line = self.nouns.node, self.nouns.line
        return (
            f"Drag from {node} to {node} for a {line}, again for a second, and again for none. "
            "Right-click or right-drag for a cross. "
            f"A single {line} may yet be doubled: to note that it won't be, draw with =1 or ≠2."
        )

    def stating(self, facts: Sequence[Fact], near: Sequence[int] = ()) -> Words:
        clauses = []
        for fact in facts:
            route = variable_of(fact)
            clauses.append(Clause(self._amount(fact), "join", Place(self.pair_name(route), TARGET, variables=(route,))))
        return Series(clauses)

    def _amount(self, fact: Fact) -> str:
        names = ("no", "a single", "a double") if is_placement(fact) else ("a", "no single", "no double")
        return f"{names[value_of(fact)]} {self.nouns.line}"

    def mark(self, state: State, variable: int, role: Ink, struck: Sequence[int]) -> Mark | None:
        candidates = state.candidates[variable]
        is_drawn = LEAST[candidates] or not MOST[candidates]
        return Link(self.cells(variable), LEAST[candidates], role) if is_drawn else None


class Bridges(Doubled):
    def __init__(self, grid: Grid, first_variable: int, nouns: Nouns, tokens: Mapping[int, str]) -> None:
        super().__init__(grid, first_variable, nouns, tokens, sorted(tokens))
        self.crossing: dict[int, list[int]] = {}
        island_at = {cell: island for island, cell in enumerate(self.sites)}
        over: dict[int, int] = {}
        for island, start in enumerate(self.sites):
            for direction in (RIGHT, DOWN):
                water, cell = [], grid.neighbour(start, direction)
                while cell is not None and cell not in island_at:
                    water.append(cell)
                    cell = grid.neighbour(cell, direction)
                if cell is None:
                    continue
                route = self.join(island, direction, island_at[cell])
                self.crossing[route] = [over[crossed] for crossed in water if crossed in over]
                for other in self.crossing[route]:
                    self.crossing[other].append(route)
                over.update(dict.fromkeys(water, route))

    def mark(self, state: State, variable: int, role: Ink, struck: Sequence[int]) -> Mark | None:
        if DOUBLE in struck and EMPTY not in struck and LEAST[state.candidates[variable]]:
            role = Ink.CITED  # the bridge was there already, and only its doubling is ruled out
        return super().mark(state, variable, role, struck)

    @property
    def ground(self) -> Ground:
        return Ground.BARE
