"""No, one or two lanes over each border between neighbouring cells."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from deduce.board.bridges import DOUBLE, Doubled
from deduce.board.edges import EMPTY, Nouns
from deduce.board.grid import DOWN, RIGHT, Grid
from deduce.board.marks import Ink, Mark, Point
from deduce.engine.facts import Fact, bits, has, is_placement, value_of
from deduce.engine.state import State


class Lanes(Doubled):
    def __init__(self, grid: Grid, first_variable: int, nouns: Nouns, tokens: Mapping[int, str]) -> None:
        super().__init__(grid, first_variable, nouns, tokens, grid.cells)
        for cell in grid.cells:
            for direction in (RIGHT, DOWN):
                if (other := grid.neighbour(cell, direction)) is not None:
                    self.join(cell, direction, other)

    def suppositions(self, state: State) -> Iterator[Fact]:
        """Exactly one lane is worth supposing too, since it makes the counts round it odd."""
        yield from super().suppositions(state)
        for border in self.variables:
            if len(bits(state.candidates[border])) > DOUBLE:
                yield has(border, 1)

    def mark(self, state: State, variable: int, role: Ink, struck: Sequence[int]) -> Mark | None:
        """A border that has lost a count, but has no line yet, shows what it has left when a step points at it."""
        counts = bits(state.candidates[variable])
        if role is not Ink.PLAIN and len(counts) == DOUBLE and EMPTY in counts:
            return Point(self.position(variable), "/".join(map(str, counts)))
        return super().mark(state, variable, role, struck)

    def _amount(self, fact: Fact) -> str:
        names = (
            ("no", "exactly one", "a double") if is_placement(fact) else ("at least one", "no single", "at most one")
        )
        return f"{names[value_of(fact)]} {self.nouns.line}"

    def answer(self, values: Sequence[int]) -> dict[str, Any]:
        """The highways that they make are the answer."""
        return {}
