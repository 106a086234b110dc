"""No, one or two lanes over each border between neighbouring cells."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from deduce.board.bridges import DOUBLE, Doubled
from deduce.board.edges import EMPTY, Nouns
from deduce.board.grid import DOWN, RIGHT, Grid
from deduce.board.marks import Ink, Mark, Point
from deduce.engine.facts import Fact, bits, has, is_placement, value_of
from deduce.engine.model import Leg
from deduce.engine.state import State
from deduce.engine.words import Clause, Place, Words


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
        """A border that has two counts left shows them when a step reads it, since a line can't say "at least"."""
        counts = bits(state.candidates[variable])
        is_read = role in (Ink.CITED, Ink.BLOCKING, Ink.SUPPOSED)
        if len(counts) == DOUBLE and (is_read or (role is not Ink.PLAIN and EMPTY in counts)):
            text = "/".join(map(str, counts))
            return Point(self.position(variable), f"{text}?" if role is Ink.SUPPOSED else text)
        return super().mark(state, variable, role, struck)

    def running(self, variables: Sequence[int], legs: Sequence[Leg]) -> tuple[Place, Words]:
        """A run may be single or double."""
        line, _ = super().running(variables, legs)
        line = line.called(f"the same number of {self.nouns.line}s", is_plural=True)
        return line, Clause(line, "be", "forced", self._from_and_to(legs))

    def _amount(self, fact: Fact) -> str:
        names = (
            ("no", "exactly one", "a double") if is_placement(fact) else ("at least one", "no single", "at most one")
        )
        return f"{names[value_of(fact)]} {self.nouns.line}"

    def answer(self, values: Sequence[int]) -> dict[str, Any]:
        """The highways that they make are the answer."""
        return {}
