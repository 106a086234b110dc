"""One puzzle's board: its grid, what is printed on it, and the layers that its mechanics share."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from functools import cached_property
from typing import Any, TypeVar, cast

from deduce.board.bridges import Bridges
from deduce.board.digits import Digits
from deduce.board.edges import EMPTY, Nouns
from deduce.board.grid import Grid
from deduce.board.lanes import Lanes
from deduce.board.layer import BoardLayer
from deduce.board.links import Links
from deduce.board.printed import Printed
from deduce.board.tokens import noun
from deduce.board.walls import Walls
from deduce.engine.facts import has, lacks
from deduce.engine.model import Model
from deduce.engine.rules import rule_of_clue
from deduce.engine.words import CLUE, Place

Added = TypeVar("Added", bound=BoardLayer)


class Board:
    """`tokens` are clues, each named by its cell; `givens` are digits; `fields` is the whole puzzle, checked.

    `tokens` has only what mechanics read. What the rule language reads is `printed`.
    A layer exists once a mechanic asks for it.
    """

    def __init__(
        self,
        grid: Grid,
        nouns: Nouns,
        tokens: Mapping[int, str],
        givens: Mapping[int, int],
        fields: Mapping[str, Any],
        printed: Printed | None = None,
    ) -> None:
        self.grid = grid
        self.printed = printed or Printed(grid)
        self.tokens = tokens
        self.numbers = {cell: int(token) for cell, token in tokens.items() if token.isdigit()}
        self.fields = fields
        self.layers: list[BoardLayer] = []
        self.model = Model()
        self._cells_of_clue: dict[str, Sequence[int]] = {}
        for cell in {**tokens, **self.printed.grid_clues, **self.printed.mark_clues}:
            self.add_clue(grid.name(cell), [cell])
        self._nouns = nouns
        self._givens = givens

    @cached_property
    def digits(self) -> Digits:
        digits = self.add(Digits(self.grid, self.model.size, self.printed))
        self.model.givens.extend(has(digits.variables[cell], digit) for cell, digit in self._givens.items())
        entries = enumerate(self.fields.get("entries", "").split())
        progress = [has(digits.variables[cell], int(digit)) for cell, digit in entries if digit.isdigit()]
        for cell, marks in enumerate(self.fields.get("candidates", "").split()):
            if marks != "." and cell not in self._givens:
                left = [*map(int, marks.split(",") if digits.side > 9 else marks)]
                progress += [lacks(digits.variables[cell], digit) for digit in digits.values if digit not in left]
        self.model.givens += progress
        self.model.progress.update(progress)
        return digits

    @cached_property
    def links(self) -> Links:
        links = Links(self.grid, self.model.size, self._nouns, self.tokens)
        links.fixed = {edge: EMPTY for hole in self.printed.holes for edge in links.edges_at(hole)}
        return self.add(links)

    @cached_property
    def bridges(self) -> Bridges:
        return self.add(Bridges(self.grid, self.model.size, self._nouns, self.tokens))

    @cached_property
    def lanes(self) -> Lanes:
        return self.add(Lanes(self.grid, self.model.size, self._nouns, self.tokens))

    def walls(self, on_frame: bool = True, is_scratch: bool = False) -> Walls:
        """The first mechanic to ask for them decides their kind."""
        for layer in self.layers:
            if isinstance(layer, Walls):
                return layer
        walls = Walls(self.grid, self.model.size, self._nouns, on_frame)
        walls.is_scratch = is_scratch
        return self.add(walls)

    def with_fields(self, fields: Mapping[str, Any]) -> "Board":
        """The same layers and variables with other keys and no clues, to try a clue out on."""
        other = Board(self.grid, self._nouns, {}, {}, fields, self.printed)
        other.layers, other.model.domains = [*self.layers], [*self.model.domains]
        vars(other).update({name: layer for name, layer in vars(self).items() if isinstance(layer, BoardLayer)})
        return other

    def with_givens(self, givens: Mapping[int, int], fields: Mapping[str, Any]) -> "Board":
        """For a board that has no clues but its given digits: the same with others. All else is shared."""
        other = copy(self)
        other.fields, other._givens, other.model = fields, givens, copy(self.model)
        other.model.givens = [has(self.digits.variables[cell], digit) for cell, digit in givens.items()]
        return other

    def add_clue(self, name: str, cells: Sequence[int]) -> str:
        """Gives the clue's id, which is its name unless another has that already."""
        clue, copies = name, 1
        while clue in self._cells_of_clue:
            copies += 1
            clue = f"{name}#{copies}"
        self._cells_of_clue[clue] = cells
        self.model.clues.append(clue)
        self.model.rules.add(rule_of_clue(clue))
        return clue

    def clue(self, cell: int) -> Place:
        """What is printed in the cell, as a sentence names it: "the 3 at r1c2"."""
        return Place(f"the {noun(self.tokens[cell])} at {self.grid.name(cell)}", CLUE, (cell,))

    def clue_cells(self, clues: Iterable[str]) -> list[int]:
        return [cell for clue in clues for cell in self._cells_of_clue[clue]]

    def layer_of(self, variable: int) -> BoardLayer:
        return cast(BoardLayer, self.model.layer_of[variable])

    def cells_of(self, variable: int) -> tuple[int, ...]:
        return self.layer_of(variable).cells(variable)

    def add(self, layer: Added) -> Added:
        self.layers.append(layer)
        self.model.add_layer(layer)
        return layer
