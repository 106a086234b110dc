"""A state for each cell, such as shaded or white."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any

from deduce.board.grid import Grid
from deduce.board.layer import BoardLayer, Gesture
from deduce.board.marks import Ground, Ink, Mark, Shade
from deduce.board.nouns import StateNoun
from deduce.engine.facts import Fact, is_placement, value_of, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.words import TARGET, Clause, Place, Role, Series, Words

# The value of a hole, which takes no state. It is past every real one.
HOLE = 15


class States(BoardLayer):
    """A player draws all but the last state, which is the `plain` one."""

    gesture = Gesture.CYCLE

    def __init__(self, grid: Grid, first_variable: int, nouns: Sequence[StateNoun], holes: Collection[int]) -> None:
        super().__init__(range(first_variable, first_variable + len(grid.cells)), (1 << len(nouns)) - 1)
        self.grid = grid
        self.nouns = nouns
        self.plain = self.background = len(nouns) - 1
        self.fixed = {self.variables[cell]: HOLE for cell in holes}

    @property
    def ground(self) -> Ground:
        return Ground.GRID

    def cell(self, variable: int) -> int:
        return variable - self.variables.start

    def cells(self, variable: int) -> tuple[int, ...]:
        return (self.cell(variable),)

    def place(self, variable: int) -> str:
        return f"cell:{self.grid.name(self.cell(variable))}"

    def position(self, variable: int) -> tuple[int, int]:
        return self.grid.midpoint(self.cell(variable), self.cell(variable))

    def value_name(self, value: int) -> str:
        return "hole" if value == HOLE else self.nouns[value].name

    def value_named(self, name: str) -> int:
        return [noun.name for noun in self.nouns].index(name)

    def at(self, variables: Iterable[int], role: Role, joint: str = "and") -> Place:
        """The cells, with their marks on show."""
        chosen = tuple(sorted(variables))
        return replace(self.where(chosen, role, joint), variables=chosen)

    def where(self, variables: Iterable[int], role: Role, joint: str = "and") -> Place:
        """The cells, where their marks do not matter."""
        return self.grid.at(map(self.cell, variables), role, joint)

    def stating(self, facts: Sequence[Fact]) -> Words:
        """Such as "r1c1 is a star, and r1c2 and r2c1 are empty"."""
        alike: dict[tuple[bool, int], list[int]] = {}
        for fact in sorted(facts, key=value_of):
            alike.setdefault((is_placement(fact), value_of(fact)), []).append(variable_of(fact))
        clauses = []
        for (is_so, value), variables in alike.items():
            what = self.nouns[value].being(len(variables))
            clauses.append(Clause(self.where(variables, TARGET), "be" if is_so else "can't be", what))
        return clauses[0] if len(clauses) == 1 else Series(clauses)

    def mark(self, state: State, variable: int, role: Ink, struck: Sequence[int]) -> Mark | None:
        value = state.placed[variable]
        if value in (OPEN, HOLE):
            return None
        return Shade(self.cell(variable), "·" if value == self.plain else self.nouns[value].name[0].upper(), role)

    def answer(self, values: Sequence[int]) -> dict[str, Any]:
        names = [None if variable in self.fixed else self.value_name(values[variable]) for variable in self.variables]
        width = self.grid.columns
        return {"cells": [names[start : start + width] for start in self.grid.cells[::width]]}
