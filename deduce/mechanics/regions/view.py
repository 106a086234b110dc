"""What is known of the regions at one moment, however a genre writes that down. Sets of cells are ints."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from deduce.board.cellsets import CellSets
from deduce.engine.facts import Fact, bits
from deduce.engine.state import OPEN, State

# Up to this size, every layout round a cell is listed once and for all.
LARGEST_TABLED = 8


class Part(NamedTuple):
    """Cells that are known to share a region, and the `room` of all those that no mark keeps out of it."""

    anchor: int
    held: int
    room: int


class Fault(NamedTuple):
    """`outcome` follows "which would"."""

    outcome: str
    premises: Sequence[Fact] = ()
    clues: Sequence[str] = ()
    cells: int = 0


class View(ABC):
    """A layout is one way for a whole region to lie."""

    def __init__(self, sets: CellSets, digits: range, state: State, every: "Lister") -> None:
        self.sets = sets
        self.size = sets.grid.columns
        self.candidates = state.candidates.copy()
        self.placed = state.placed.copy()
        self.digits = digits
        self._every = every
        self._layouts: dict[int, list[int] | None] = {}
        self._reaches: dict[int, tuple[int, int]] = {}

    @cached_property
    def parts(self) -> list[Part]:
        return self._parts()

    @abstractmethod
    def _parts(self) -> list[Part]: ...

    @abstractmethod
    def together(self, part: Part, cells: int) -> list[Fact]:
        """Why these held cells share the anchor's region."""

    @abstractmethod
    def why_out(self, part: Part, cell: int) -> list[Fact]:
        """For a cell that is not in the room."""

    @abstractmethod
    def joining(self, part: Part, cells: int) -> list[Fact]:
        """The new marks, if any can be made, that put these cells in the region."""

    @abstractmethod
    def barring(self, part: Part, cells: int) -> list[Fact]: ...

    @abstractmethod
    def cells_marked(self, part: Part, facts: Iterable[Fact]) -> int:
        """The cells that such marks join or bar."""

    def footing(self, part: Part) -> list[Fact]:
        """What `joining` and `barring` take for granted."""
        return []

    def name(self, part: Part) -> str:
        return f"the region of {self.sets.grid.name(part.anchor)}"

    def step(self, cells: int) -> int:
        """The cells next to these, with no wall between."""
        return self.sets.beside(cells)

    def fence(self, part: Part, area: int, but: int = 0) -> list[Fact]:
        """Why the region can't step from the area to any cell beyond it, except those of `but`."""
        beyond = self.sets.cells(self.step(area) & ~but)
        return [fact for cell in beyond for fact in self.why_out(part, cell)]

    def flood(self, start: int, within: int) -> int:
        while more := self.step(start) & within:
            start |= more
        return start

    def reach(self, part: Part) -> tuple[int, int]:
        """The cells that the region has enough cells left to get to, and those of them that it could go on from."""
        if part.anchor not in self._reaches:
            inner, area = 0, part.held
            for _ in range(self.size - part.held.bit_count()):
                inner, area = area, area | self.step(area) & part.room
            self._reaches[part.anchor] = area, inner
        return self._reaches[part.anchor]

    def cite_reach(self, part: Part) -> list[Fact]:
        """Where the distance is what stops it, a wall that forces a longer way round counts too."""
        area, inner = self.reach(part)
        facts, near = self.together(part, part.held) + self.fence(part, inner, area), part.held
        while area != inner != near and inner:
            further = near | self.step(near) & part.room
            facts, near = facts + self.fence(part, near, further), further
        return facts

    @cached_property
    def places(self) -> list[int]:
        """By digit, the cells that could hold it. At 0, the cells that are filled."""
        places = [0] * (self.size + 1)
        for bit, variable in zip(self.sets.bit, self.digits, strict=True):
            for digit in bits(self.candidates[variable] | (self.placed[variable] != OPEN)):
                places[digit] |= bit
        return places

    def written(self, cells: int) -> dict[int, int]:
        """A cell for each digit that is written in these."""
        return {self.placed[self.digits[cell]]: cell for cell in self.sets.cells(cells & self.places[0])}

    def layouts(self, part: Part) -> list[int] | None:
        """Those that fit the regions' marks, whatever the digits. None if there are far too many to weigh."""
        if part.anchor not in self._layouts:
            every, held, shut = self._every(self, part), part.held, ~part.room
            self._layouts[part.anchor] = every and self._sifted([x for x in every if x & held == held and not x & shut])
        return self._layouts[part.anchor]

    def count(self, part: Part, layout: int) -> int | None:
        """The digit that the layout would give the anchor, in a genre where it gives one."""
        return None

    def count_clue(self, part: Part) -> list[str]:
        return []

    def count_words(self, part: Part, clues: Sequence[str]) -> str:
        """What to say of the anchor's digit after the region's name, if the clues cite it."""
        return ""

    def counted_layouts(self, part: Part) -> list[int] | None:
        """Those that also fit the anchor's digits."""
        return self.layouts(part)

    def cite_counted(self, part: Part, asked: Callable[[int], bool]) -> tuple[list[Fact], list[str]]:
        return self.cite_layouts(part, asked), []

    def misfit(self, area: int) -> str:
        """Why whole regions can't fill a closed area, in words to follow it; nothing, if it is not plain."""
        is_odd = area.bit_count() % self.size != 0 and area.bit_count() < 2 * self.size
        return f", which regions of {self.size} can't fill" * is_odd

    def unavoidable(self, part: Part) -> int:
        """A quick first sieve: it has at least the cells that every layout has."""
        return -1

    def _sifted(self, layouts: list[int]) -> list[int]:
        return layouts

    def objections(self, part: Part, layout: int) -> list[tuple[Fact, ...]]:
        """Each of these is enough to rule the layout out."""
        missing = (self.together(part, self.sets.bit[cell]) for cell in self.sets.cells(part.held & ~layout))
        foreign = (self.why_out(part, cell) for cell in self.sets.cells(layout & ~part.room))
        return [tuple(facts) for facts in (*missing, *foreign)]

    def cite_layouts(self, part: Part, asked: Callable[[int], bool]) -> list[Fact]:
        """A few marks that show that no other layout of the kind `asked` about fits."""
        fitting = set(self.layouts(part) or ())
        unmet = [self.objections(part, x) for x in self._every(self, part) or () if x not in fitting and asked(x)]
        cited = [] if self.size <= LARGEST_TABLED else self.cite_reach(part)
        while unmet := [options for options in unmet if not any({*facts} <= {*cited} for facts in options)]:
            cited += Counter(facts for options in unmet for facts in options).most_common(1)[0][0]
        return cited


Lister = Callable[[View, Part], list[int] | None]
