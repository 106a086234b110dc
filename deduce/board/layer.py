"""A layer that lives on a board. It words, draws and takes input for itself, so pages and hints need know no genre."""

from abc import abstractmethod
from collections.abc import Sequence
from enum import StrEnum, auto
from functools import cached_property
from typing import Any, NamedTuple

from deduce.board.marks import Ground, Ink, Layout, Mark
from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, has
from deduce.engine.model import OPEN, Layer
from deduce.engine.state import State

# A row and a column, in half cells.
Position = tuple[int, int]

_MOST_KEYS_IN_A_ROW = 2


class Gesture(StrEnum):
    """How a player marks a variable with a mouse or a finger."""

    PICK = auto()  # select the cell, then press a key or a button
    PAINT = auto()  # the same; or drag a cell's value over others
    CYCLE = auto()  # each tap makes the next mark, and a drag repeats it


class Choice(NamedTuple):
    """A mark that a player can make, with the text of its button and what is typed for it. Both may be empty."""

    fact: Fact
    label: str = ""
    key: str = ""


class BoardLayer(Layer):
    """A subclass must say where a variable is and how it looks. The defaults for input suit a value in each cell."""

    layout = Layout.BOXED
    gesture = Gesture.PICK
    # Whether a player pencils candidates into its cells. Its values must be numbers.
    takes_notes = False
    # Whether a player has finished without it, once the layers that are not optional are filled in.
    is_optional = False
    # Whether its lines run through the cells, so that a printed clue needs a disc to stand clear of them.
    crosses_cells = False

    @property
    def ground(self) -> Ground:
        return Ground.ANY

    @abstractmethod
    def cells(self, variable: int) -> tuple[int, ...]:
        """The cells that the variable is in or between."""

    @abstractmethod
    def mark(self, state: State, variable: int, role: Ink, struck: Sequence[int]) -> Mark | None:
        """How the variable looks, given the values that the step being drawn has just struck from it."""

    def answer(self, values: Sequence[int]) -> dict[str, Any]:
        """This layer's part of an answer, from a value for every variable."""
        return {}

    def pointer(self, variable: int) -> str:
        """Words to follow "Look at" in a hint."""
        return self.site(variable) if self.cells(variable) else "the grid as a whole"

    # Marks on the play page.

    @property
    def takes_input(self) -> bool:
        return not self.is_scratch

    def segment(self, variable: int) -> tuple[Position, Position] | None:
        """The ends of the stretch that a player taps, if the variable is not in a cell."""
        return None

    def label(self, value: int) -> str:
        """What a player calls a value. Empty for one that is never marked."""
        return self.value_name(value)

    def choices(self, variable: int) -> list[Choice]:
        """In the order in which taps make them. The last is also made by a right click."""
        if variable in self.fixed:
            return []
        values = [value for value in bits(self.domain_of(variable)) if self.label(value)]
        return [Choice(has(variable, value), self.label(value), self._key(value)) for value in values]

    def _key(self, value: int) -> str:
        """A short label is typed whole, and a long one by its first letter, if no other starts with that."""
        label = self.label(value).upper()
        if len(label) <= _MOST_KEYS_IN_A_ROW:
            return label
        rivals = (self.label(other).upper() for other in bits(self.domain) if other != value)
        return "" if any(rival.startswith(label[0]) for rival in rivals) else label[0]

    def instructions(self) -> str:
        """Its part of the help line."""
        if self.gesture is Gesture.CYCLE:
            states = listing(filter(None, map(self.label, bits(self.domain))), "or")
            return f"Tap a cell until it is {states}, or drag over several."
        if self.gesture is Gesture.PAINT:
            return "Tap a cell and type its region's letter, or drag from a coloured cell to spread its region."
        if self.takes_notes:
            return "Tap a cell and type its digit. Space switches the pencil, for notes."
        return "The buttons under the board make the marks that a tap does not."

    def reading(self, state: State, variable: int) -> int | None:
        """The value that a player's board shows, where a blank stands for the `background`. None if it shows none."""
        if state.placed[variable] != OPEN:
            return state.placed[variable]
        if self.background is not None and state.allows(has(variable, self.background)):
            return self.background
        return None

    # Marks in writing.

    def names(self, variable: int) -> list[str]:
        """All that a player may call the variable."""
        return [self.place(variable), self.site(variable)] if self.takes_input else [self.place(variable)]

    def variable_called(self, name: str) -> int | None:
        return self._variables_by_name.get(name.lower())

    @cached_property
    def _variables_by_name(self) -> dict[str, int]:
        return {name.lower(): variable for variable in self.variables for name in self.names(variable)}

    def value_called(self, variable: int, word: str) -> int | None:
        """By its name in a fact, its label or its key."""
        if variable in self.fixed:
            return None
        for spelling in (self.value_name, self.label, self._key):
            for value in bits(self.domain_of(variable)):
                if word and spelling(value).lower() == word.lower():
                    return value
        return None
