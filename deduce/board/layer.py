"""A layer that lives on a board, and so can be drawn and written as an answer."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from deduce.board.marks import Ink, Layout, Mark
from deduce.engine.model import Layer
from deduce.engine.state import State


class BoardLayer(Layer):
    layout = Layout.BOXED

    @abstractmethod
    def cells(self, variable: int) -> tuple[int, ...]:
        """The cells that the variable is in or between."""

    @abstractmethod
    def mark(self, state: State, variable: int, role: Ink, struck: Sequence[int]) -> Mark | None:
        """How the variable looks, given the values that the step being drawn has just struck from it."""

    def answer(self, values: Sequence[int]) -> dict[str, Any]:
        """This layer's part of an answer, from a value for every variable."""
        return {}
