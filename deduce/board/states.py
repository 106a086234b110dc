"""A state for each cell, such as shaded or white."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from deduce.board.grid import Grid, rows_of
from deduce.board.layer import CellLayer, Gesture
from deduce.board.looks import HOLLOW, Form, Look
from deduce.board.marks import Ink, Mark, Piece, RuledOut
from deduce.board.nouns import StateNoun
from deduce.engine.facts import Fact, bits, is_placement, value_of, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.words import TARGET, Clause, Series, Words

# The value of a hole, which takes no state. It is past every real one.
HOLE = 15
# What players type for a plain cell, and for a drawn one, where the rule set has no other use for these.
_PLAIN_SIGNS = ("x", "o", "-", "+", "•")
_DRAWN_SIGNS = ("#", "*", "@", "█", "■")


class Appearance(NamedTuple):
    # One for each state.
    looks: Sequence[Look]
    # The cells whose middle is taken by a digit or a clue.
    crowded: Collection[int]
    # The character with which a puzzle prints a state, by its name.
    characters: Mapping[str, str]
    # The cells whose state is printed.
    given: Collection[int]
    # Whether the cells take digits too.
    has_digits: bool


class States(CellLayer):
    """A player draws all but the last state, which is the `plain` one."""

    gesture = Gesture.CYCLE

    def __init__(
        self,
        grid: Grid,
        first_variable: int,
        nouns: Sequence[StateNoun],
        holes: Collection[int],
        appearance: Appearance,
    ) -> None:
        super().__init__(grid, first_variable, (1 << len(nouns)) - 1)
        self.nouns = nouns
        self._appearance = appearance
        self.plain = self.background = len(nouns) - 1
        self.fixed = {self.variables[cell]: HOLE for cell in holes}

    def place(self, variable: int) -> str:
        return f"cell:{self.grid.name(self.cell(variable))}"

    def value_name(self, value: int) -> str:
        return "hole" if value == HOLE else self.nouns[value].name

    def value_named(self, name: str) -> int:
        return [noun.name for noun in self.nouns].index(name)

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
        cell, value, looks = self.cell(variable), state.placed[variable], self._appearance.looks
        if value == HOLE:
            return None
        if value == OPEN:
            gone = tuple(looks[each] for each in bits(self.domain & ~state.candidates[variable]))
            return RuledOut(cell, gone, role) if gone else None
        look = looks[value]
        hides_middle = look.form not in HOLLOW or look.is_stone
        is_small = hides_middle and cell in self._appearance.crowded
        return Piece(cell, look, role, corner=2 if is_small else 0, is_given=cell in self._appearance.given)

    def label(self, value: int) -> str:
        return "" if value == HOLE else self.nouns[value].word

    def value_called(self, variable: int, word: str) -> int | None:
        """Also by its symbol, by its sign in a picture, or by a sign that players are used to."""
        if variable in self.fixed:
            return None
        looks, characters = self._appearance.looks, self._appearance.characters
        signs = {sign: value for value, look in enumerate(looks) for sign in (look.glyph, look.letter)}
        signs |= {characters[look.name]: value for value, look in enumerate(looks) if look.name in characters}
        plurals = {noun.many.lower(): value for value, noun in enumerate(self.nouns)}
        found = (
            signs.get(word),
            super().value_called(variable, word),
            (signs | plurals).get(word.lower()),
            self._usual_signs().get(word.lower()),
        )
        return next((value for value in found if value is not None), None)

    def _usual_signs(self) -> dict[str, int]:
        if self._appearance.looks[self.plain].form is Form.DISC:
            # An x or an o could be meant for either colour.
            return {}
        signs = dict.fromkeys(_PLAIN_SIGNS, self.plain)
        if len(self.nouns) == 2:
            signs |= dict.fromkeys(_DRAWN_SIGNS, 0)
        return signs

    def signs(self) -> list[str]:
        """What to type for each state, in words."""
        return [f"{look.letter!r} for {look.name}" for look in self._appearance.looks]

    def answer(self, values: Sequence[int]) -> dict[str, Any]:
        names = [None if variable in self.fixed else self.value_name(values[variable]) for variable in self.variables]
        return {"cells": rows_of(names, self.grid.columns)}
