"""A layer that lives on a board. It words, draws and takes input for itself, so pages and hints need know no genre."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import StrEnum, auto
from functools import cached_property
from typing import Any, NamedTuple

from deduce.board.grid import Grid, Position
from deduce.board.marks import Ground, Ink, Layout, Mark
from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, has
from deduce.engine.model import OPEN, Layer
from deduce.engine.state import State
from deduce.engine.words import Place, Role

_MOST_KEYS_IN_A_ROW = 2


class Gesture(StrEnum):
    """How a player marks a variable with a mouse or a finger."""

    PICK = auto()  # select the cell, then press a key or a button
    PAINT = auto()  # the same; or drag a cell's value over others
    CYCLE = auto()  # a tap or a drag makes the next mark, and the other button makes the last


class Choice(NamedTuple):
    """A mark that a player can make, with the text of its button and what is typed for it. Both may be empty."""

    fact: Fact
    label: str = ""
    key: str = ""


class BoardLayer(Layer):
    """A subclass must say where a variable is and how it looks. The defaults for input suit a value in each cell."""

    layout = Layout.BOXED
    gesture = Gesture.PICK
    # Whether a player marks it at all. Scratch work is marked too, since hints speak of it.
    takes_input = True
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
    def title(self) -> str:
        """On the button that picks it, where a board has several layers."""
        return "Shading" if self.gesture is Gesture.CYCLE else "Marks"

    def segment(self, variable: int) -> tuple[Position, Position] | None:
        """The ends of the stretch that a player taps, if the variable is not in a cell."""
        return None

    def label(self, value: int) -> str:
        """What a player calls a value. Empty for one that is never marked."""
        return self.value_name(value)

    def sign(self, variable: int, value: int) -> str:
        """A few characters, for the value's button, and for the board where `mark` shows nothing."""
        return self.label(value) or self.value_name(value)

    def choices(self, variable: int) -> list[Choice]:
        """In the order in which taps make them. The last is made by the other button."""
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
        """Its part of the help."""
        if self.gesture is Gesture.CYCLE:
            *drawn, last = filter(None, map(self.label, bits(self.domain)))
            return (
                f"Click or drag over cells to mark them {listing(drawn or [last], 'and then')}; do it again to erase. "
                f"Right-click or right-drag to mark them {last}."
            )
        if self.gesture is Gesture.PAINT:
            return (
                "Drag from a coloured cell to spread its colour, and right-drag to erase. "
                "Or select cells and type their letter."
            )
        return "Select a cell, then press one of the buttons."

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
        is_main = self.takes_input and not self.is_scratch
        return [self.place(variable), self.site(variable)] if is_main else [self.place(variable)]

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


class CellLayer(BoardLayer):
    """One variable for each cell, in reading order."""

    def __init__(self, grid: Grid, first_variable: int, domain: int) -> None:
        super().__init__(range(first_variable, first_variable + len(grid.cells)), domain)
        self.grid = grid

    def cell(self, variable: int) -> int:
        return variable - self.variables.start

    def cells(self, variable: int) -> tuple[int, ...]:
        return (self.cell(variable),)

    def position(self, variable: int) -> Position:
        return self.grid.centre(self.cell(variable))

    def at(self, variables: Iterable[int], role: Role, joint: str = "and") -> Place:
        """The cells, with their marks on show."""
        chosen = tuple(sorted(variables))
        return replace(self.where(chosen, role, joint), variables=chosen)

    def where(self, variables: Iterable[int], role: Role, joint: str = "and") -> Place:
        """The cells, where their marks do not matter."""
        return self.grid.at(map(self.cell, variables), role, joint)
