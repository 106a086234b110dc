"""The houses of one board. Here a cell is known by its digit's variable.

No digit repeats in a house. A full house has as many cells as there are digits, so it holds them all; a short one need
not, though a written rule may say that it `needs` some. Plain "houses" are those that must hold digits, since most
techniques need that.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import product
from typing import Literal, NamedTuple, Protocol

from deduce.board.digits import Digits
from deduce.engine.argument import Grounds
from deduce.engine.english import listing
from deduce.engine.model import Model
from deduce.engine.words import PATTERN, Place, Role
from deduce.reasoning.citing import one_from_each
from deduce.reasoning.distinct.census import Chart

ROW, COLUMN, BOX, REGION = "row", "column", "box", "region"
# Every house that is no row or column counts with the boxes.
Family = Literal["box", "row", "column"]


class House(NamedTuple):
    kind: str
    label: str
    cells: tuple[int, ...]
    # How one of its cells sees another, where that is not by being "in" it.
    by: str = ""
    # The name of its rule instance, where its kind and label are not that.
    rule_name: str = ""
    # Whether a written rule makes it. That rule then states it for the oracle, and draws it.
    is_written: bool = False
    # The digits that it must hold, where its size does not show that; and the rule instances that do.
    needs: int = 0
    needs_by: tuple[str, ...] = ()
    # How a digit in it bars a cell that the sentence has not named, where `by` would not do.
    how: str = ""

    @property
    def rules(self) -> tuple[str, ...]:
        """Those by which it must hold its digits."""
        return self.rule, *self.needs_by

    @property
    def rule(self) -> str:
        return self.rule_name or f"{self.kind} {self.label}".strip()

    def __str__(self) -> str:
        name = f"{self.kind} {self.label}".strip()
        return f"the {name}" if not self.label or self.label.startswith("at ") else name

    @property
    def where(self) -> str:
        return self.by or f"in its {self.kind}"

    @property
    def family(self) -> str:
        return self.kind if self.kind in (ROW, COLUMN) else BOX


class Overlap(NamedTuple):
    # The base must hold every digit. The cover need only forbid repeats.
    base: House
    cover: House
    shared: list[int]
    base_only: list[int]
    cover_only: list[int]


def houses_name(houses: Sequence[House]) -> str:
    """Such as "rows 1 to 4" or "boxes 1 and 2 and row 7"."""
    names = []
    for kind in dict.fromkeys(house.kind for house in houses):
        first, *rest = (house for house in houses if house.kind == kind)
        labels = [house.label for house in (first, *rest)]
        is_run = len(rest) > 1 and first.label.isdigit() and int(labels[-1]) - int(first.label) == len(rest)
        several = f"{first.label} to {labels[-1]}" if is_run and kind != BOX else listing(labels)
        names.append(f"{kind}{'es' if kind == BOX else 's'} {several}" if rest else str(first))
    return listing(names)


class Layout:
    """Other mechanics may add houses and groups, until a ladder is built."""

    def __init__(self, digits: Digits, model: Model) -> None:
        self.digits = digits
        self.houses: list[House] = []
        self.houses_of: dict[int, list[House]] = {cell: [] for cell in digits.variables}
        # With the short ones.
        self.all_houses: list[House] = []
        self.all_houses_of: dict[int, list[House]] = {cell: [] for cell in digits.variables}
        # All that repeats no digit but need not hold them all: the short houses, and groups such as cages.
        self.groups_of: dict[int, list[House]] = {cell: [] for cell in digits.variables}
        # Whether clues rub out so many pencil marks that a sentence should give those that are left.
        self.is_pencilled = False
        # Only a plain sudoku has one, since it is worth making only for a ladder that many puzzles share.
        self.chart: Chart | None = None
        self._every_digit = sum(1 << digit for digit in digits.values)
        # With blanks, no house is full.
        self._full_size = None if digits.has_blanks else len(digits.values)
        self._model = model

    def add_house(self, house: House) -> None:
        self.add_houses([house])

    def add_houses(self, houses: Sequence[House]) -> None:
        """The size of each says whether it is full or short."""
        self.all_houses += houses
        self._model.add_groups_of_peers([(house.rule, house.cells) for house in houses])
        for house in houses:
            index = self.groups_of
            if self.needs(house):
                self.houses.append(house)
                index = self.houses_of
            for cell in house.cells:
                index[cell].append(house)
                self.all_houses_of[cell].append(house)

    def add_group(self, group: House) -> None:
        """A group only makes its cells see each other. No technique searches it."""
        self._model.add_peers(group.cells, group.rule)
        for cell in group.cells:
            self.groups_of[cell].append(group)

    def overlaps(self, bases: Sequence[str]) -> list[Overlap]:
        """Wherever a house of one of these kinds shares several cells with another."""
        found = []
        for base in self.of_kind(*bases):
            for cover in dict.fromkeys(house for cell in base.cells for house in self.all_houses_of[cell]):
                shared = [cell for cell in base.cells if cell in cover.cells]
                if cover != base and len(shared) > 1:
                    base_only = [cell for cell in base.cells if cell not in shared]
                    cover_only = [cell for cell in cover.cells if cell not in shared]
                    found.append(Overlap(base, cover, shared, base_only, cover_only))
        return found

    def is_full(self, house: House) -> bool:
        return len(house.cells) == self._full_size

    def needs(self, house: House) -> int:
        """The digits that it must hold."""
        return house.needs or (self._every_digit if len(house.cells) == self._full_size else 0)

    @cached_property
    def sees(self) -> dict[int, int]:
        """For each cell, a bit for every other that can't have the same digit."""
        return {cell: sum(1 << peer for peer in self._model.peers[cell]) for cell in self.digits.variables}

    @cached_property
    def masks(self) -> dict[House, int]:
        """Each house, with a bit for each of its cells."""
        return {house: sum(1 << cell for cell in house.cells) for house in self.houses}

    def peers(self, cell: int) -> Sequence[int]:
        return self._model.peers[cell]

    def seeing_all(self, cells: Iterable[int]) -> int:
        seen = -1
        for cell in cells:
            seen &= self.sees[cell]
        return max(seen, 0)

    def rules_parting(self, cell: int, other: int) -> list[str]:
        """Every rule by which the two cells see each other."""
        return self._model.rules.parting(cell, other)

    def sight_lines(self, cells: Iterable[int], others: Iterable[int]) -> Grounds:
        """A few rules by which each of the cells sees each of the others."""
        pairs = product(cells, others)
        return Grounds(rules=one_from_each(self.rules_parting(cell, other) for cell, other in pairs if cell != other))

    def place(self, house: House, role: Role = PATTERN) -> Place:
        return self.digits.where(house.cells, role).called(str(house))

    def places(self, houses: Sequence[House], role: Role = PATTERN) -> Place:
        cells = {cell for house in houses for cell in house.cells}
        return self.digits.where(cells, role).called(houses_name(houses), len(houses) > 1)

    def share_house(self, cell: int, other: int) -> bool:
        return any(other in house.cells for house in self.all_houses_of[cell])

    def of_kind(self, *families: str) -> list[House]:
        return [house for house in self.houses if house.family in families]

    def name(self, cell: int) -> str:
        return self.digits.place(cell)

    def names(self, cells: Iterable[int], joint: str = "and") -> str:
        return listing((self.name(cell) for cell in sorted(cells)), joint)


class Housed(Protocol):
    """A mechanic that has houses."""

    layout: Layout
