"""What is known of the regions at one moment, however a genre writes that down. Sets of cells are ints."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from deduce.board.cellsets import CellSets
from deduce.board.grid import Grid
from deduce.engine.argument import Grounds
from deduce.engine.facts import Fact, bits
from deduce.engine.state import OPEN, State
from deduce.engine.words import PATTERN, Place
from deduce.mechanics.regions.listing import Lister
from deduce.reasoning.citing import one_from_each
from deduce.reasoning.groups import Group

# Picks out the layouts that an argument is about.
Asked = Callable[[int], bool]


def region_rule(grid: Grid, anchor: int) -> str:
    """The rule that this cell's region is connected, and as large as a row."""
    return f"region of {grid.name(anchor)}"


def digits_rule(grid: Grid, anchor: int) -> str:
    """The rule that this cell's region holds every digit once."""
    return f"digits in region of {grid.name(anchor)}"


class Misfit(NamedTuple):
    """Why whole regions can't fill a closed area. The `words` follow its name."""

    words: str
    rules: Sequence[str]


class Position(ABC):
    """A copy of the marks, so it stays true when the state moves on."""

    def __init__(self, sets: CellSets, digits: range, lister: Lister, state: State) -> None:
        self.sets = sets
        self.size = sets.grid.columns
        # Each cell's digit variable.
        self.digits = digits
        self.lister = lister
        self.candidates = state.candidates.copy()
        self.placed = state.placed.copy()

    @property
    @abstractmethod
    def regions(self) -> Sequence["Region"]: ...

    @abstractmethod
    def misfit(self, area: int, taken: int = 0) -> Misfit | None:
        """None unless regions plainly can't fill this closed area, even if up to so many cells are `taken` from it."""

    @cached_property
    def filled(self) -> int:
        return sum(bit for bit, cell in zip(self.sets.bit, self.digits, strict=True) if self.placed[cell] != OPEN)

    @cached_property
    def places(self) -> list[int]:
        """By digit, the cells that could hold it."""
        places = [0] * (self.size + 1)
        for bit, variable in zip(self.sets.bit, self.digits, strict=True):
            for digit in bits(self.candidates[variable]):
                places[digit] |= bit
        return places

    def written(self, cells: int) -> dict[int, int]:
        """A cell for each digit that is written in these."""
        return {self.placed[self.digits[cell]]: cell for cell in self.sets.cells(cells & self.filled)}


class Region(Group):
    """Cells that are known to share a region."""

    def __init__(self, position: Position, anchor: int, held: int, room: int) -> None:
        super().__init__(position.sets, anchor, held, room, position.size)
        self.position = position

    @property
    def name(self) -> str:
        return f"the region of {self.sets.grid.name(self.anchor)}"

    def place(self) -> Place:
        return Place(self.name, PATTERN, tuple(self.sets.cells(self.held)))

    def others(self) -> list["Region"]:
        return [other for other in self.position.regions if other is not self]

    def why_connected(self) -> Grounds:
        return Grounds(rules=[region_rule(self.sets.grid, self.anchor)])

    def why_sized(self) -> Grounds:
        return self.why_connected()

    def why_each_digit(self) -> Grounds:
        return Grounds(rules=[digits_rule(self.sets.grid, self.anchor)])

    def why_shaped(self) -> Grounds:
        """The rules by which its layouts are listed."""
        return self.why_sized() + Grounds(rules=(rule.name(self.anchor) for rule in self.position.lister.shape_rules))

    @abstractmethod
    def supposing(self, layout: int) -> list[Fact]:
        """The marks that draw the layout."""

    @cached_property
    def layouts(self) -> list[int] | None:
        """Those that fit the regions' marks, whatever the digits. None if there are far too many to weigh."""
        every = self.position.lister.every_layout(self)
        return None if every is None else self._fitting(every)

    def _fitting(self, layouts: list[int]) -> list[int]:
        held, shut = self.held, ~self.room
        return [layout for layout in layouts if layout & held == held and not layout & shut]

    def why_layouts(self, asked: Asked) -> Grounds:
        """Why there is no other layout of the kind `asked` about."""
        lister, fitting = self.position.lister, set(self.layouts or ())
        unfit = [layout for layout in lister.every_layout(self) or () if layout not in fitting and asked(layout)]
        grounds = self.why_unfit(unfit) + self.why_shaped()
        return grounds if lister.is_tabled else self.why_reach() + grounds

    def why_unfit(self, layouts: Sequence[int]) -> Grounds:
        """A few marks that between them rule out all these."""
        cells, bit = self.sets.cells, self.sets.bit
        wrong = one_from_each(cells(self.held & ~layout) + cells(layout & ~self.room) for layout in layouts)
        return Grounds.of(self.why_held(bit[cell]) if self.held & bit[cell] else self.why_out(cell) for cell in wrong)

    # In some genres the anchor's digit counts some of the region's cells. These are for a genre in which it does not.

    def count(self, layout: int) -> int | None:
        """The digit that the layout would give the anchor."""
        return None

    def why_counts(self) -> Grounds:
        """The clue that makes it do so."""
        return Grounds()

    def called(self, grounds: Grounds) -> Place:
        """Its name, with the anchor's digit if the grounds read that."""
        return self.place()

    @property
    def counted_layouts(self) -> list[int] | None:
        """The layouts that also fit the anchor's pencil marks."""
        return self.layouts

    def why_counted(self, asked: Asked) -> Grounds:
        return self.why_layouts(asked)
