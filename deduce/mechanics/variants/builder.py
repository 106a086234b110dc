"""Gathers what the variant keys of one puzzle come to: clues, groups that differ, and marks."""

from collections.abc import Iterable, Sequence
from typing import Any

from deduce.board.board import Board
from deduce.board.marks import Badge, Mark
from deduce.engine.words import CLUE, Phrase, Place, Words
from deduce.mechanics.variants.clue import Clue, Source
from deduce.mechanics.variants.equations import Equation, Side
from deduce.mechanics.variants.pairs import Pair, PairTest
from deduce.reasoning.distinct.houses import BOX, REGION, ROW, House, Layout


class Builder:
    """Cells go in by name, and are then their digits' variables."""

    def __init__(self, board: Board, layout: Layout) -> None:
        self.board = board
        self.grid = board.grid
        self.layout = layout
        self.side = layout.digits.side
        self.clues: list[Clue] = []
        self.groups: list[House] = []
        self.marks: list[Mark] = []
        self.areas = [house for house in layout.houses if house.kind in (BOX, REGION)] or layout.of_kind(ROW)

    def entries(self, key: str) -> list[Any]:
        return list(self.board.fields.get(key, ()))

    def cells(self, names: Iterable[str]) -> list[int]:
        return [self.layout.digits.variables[self.grid.cell(name)] for name in names]

    def on_grid(self, cells: Iterable[int]) -> tuple[int, ...]:
        """The same cells, as the grid numbers them."""
        return tuple(map(self.layout.digits.cell, cells))

    def place(self, cells: Iterable[int], name: str = "") -> Place:
        """With no `name`, it lists the cells."""
        place = self.layout.digits.where(cells, CLUE)
        return place.called(name) if name else place

    def source(self, kind: str, name: str, cells: Sequence[int], subject: Place, *predicate: Words) -> Source:
        """A new printed clue, whose statement begins with its `subject`."""
        clue = self.board.add_clue(name, self.on_grid(cells))
        return Source(self.layout, clue, kind, subject, Phrase(subject, *predicate))

    def add_pairs(self, source: Source, pairs: Iterable[Sequence[int]], test: PairTest) -> None:
        self.clues += [Pair(source, one, other, test) for one, other in pairs if one != other]

    def add_equation(self, source: Source, first: Side, second: Side) -> None:
        if len(first.cells) == len(second.cells) == 1:
            self.add_pairs(source._replace(kind="twin"), [(*first.cells, *second.cells)], int.__eq__)
        else:
            self.clues.append(Equation(source, first, second))

    def add_group(self, group: House, may_be_house: bool = False) -> None:
        """Its cells differ whether or not any clue is on."""
        self.groups.append(group)
        if may_be_house and len(group.cells) == self.side:
            self.layout.add_house(group)
        else:
            self.layout.add_group(group)

    def add_badge(self, cell: int, text: str, is_round: bool = False) -> None:
        self.marks.append(Badge(self.layout.digits.cell(cell), text, is_round))

    def small_print(self, digits: Iterable[int]) -> str:
        return ("," if self.side > 9 else "").join(map(str, digits))
