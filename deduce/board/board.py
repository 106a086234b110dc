"""One puzzle's board: its grid, what is printed on it, and the layers that its mechanics share."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from deduce.board.digits import Digits
from deduce.board.grid import Grid
from deduce.board.layer import BoardLayer
from deduce.board.links import Links, Nouns
from deduce.core.facts import has
from deduce.core.model import Model


class Board:
    """`numbers` are clues, each named by its cell; `givens` are digits. A layer exists once a mechanic asks for it."""

    def __init__(self, grid: Grid, nouns: Nouns, numbers: Mapping[int, int], givens: Mapping[int, int]) -> None:
        self.grid = grid
        self.numbers = numbers
        self.layers: list[BoardLayer] = []
        self.model = Model()
        self._cell_of_clue = {grid.name(cell): cell for cell in numbers}
        self.model.clues.extend(self._cell_of_clue)
        self._nouns = nouns
        self._givens = givens

    @cached_property
    def digits(self) -> Digits:
        digits = Digits(self.grid, self.model.size)
        self._add(digits)
        self.model.givens.extend(has(digits.variables[cell], digit) for cell, digit in self._givens.items())
        return digits

    @cached_property
    def links(self) -> Links:
        links = Links(self.grid, self.model.size, self._nouns, self.numbers)
        self._add(links)
        return links

    def clue_cells(self, clues: Iterable[str]) -> list[int]:
        return [self._cell_of_clue[clue] for clue in clues]

    def _add(self, layer: BoardLayer) -> None:
        self.layers.append(layer)
        self.model.add_layer(layer)
