"""Cells that must be joined up: where they can reach, which cell is their only way in, and when they are cut off.

Sets of cells are ints, as `CellSets` makes them.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from deduce.board.cellsets import CellSets
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Place, Words
from deduce.reasoning.cases import Outcome
from deduce.reasoning.citing import marks_of


class ConnectedCells(ABC):
    """One connected set of cells, such as a galaxy, an island or the sea, as it is known in one position.

    It is named for its `anchor` cell. `held` has the cells that are known to be in it, joined up or not, and `room`
    has all those that no mark keeps out of it.
    """

    def __init__(self, sets: CellSets, anchor: int, held: int, room: int) -> None:
        self.sets = sets
        self.anchor = anchor
        self.held = held
        self.room = room

    @abstractmethod
    def place(self) -> Place:
        """As a sentence names it."""

    @abstractmethod
    def why_connected(self) -> Grounds:
        """The rule that says so."""

    @abstractmethod
    def why_held(self, cells: int) -> Grounds:
        """Why these held cells are in it."""

    @abstractmethod
    def why_out(self, cell: int) -> Grounds:
        """For a cell that is not in the room."""

    @abstractmethod
    def joining(self, cells: int) -> list[Fact]:
        """The new marks, if any can be made, that put these cells in it."""

    def footing(self) -> Grounds:
        """What such marks take for granted."""
        return Grounds()

    def home(self) -> Words:
        """What its other cells must be joined to."""
        return Phrase("the rest of", self.place())

    def step(self, cells: int) -> int:
        """The cells next to these. A board with walls leaves out those behind one."""
        return self.sets.beside(cells)

    def flood(self, start: int, within: int) -> int:
        """All that steps lead to from the start. A subclass with its own `step` has its own `flood`."""
        return self.sets.flood(start, within | start)

    def fence(self, area: int, but: int = 0) -> Grounds:
        """Why it can't step from the area to any cell beyond, except those of `but`."""
        return Grounds.of(map(self.why_out, self.sets.cells(self.step(area) & ~but)))

    def area(self, without: int = 0) -> int:
        """The cells that have a path to the anchor."""
        return self.flood(self.sets.bit[self.anchor], self.room & ~without)

    def stranded(self, without: int = 0) -> int:
        """The held cells that have no such path."""
        return self.held & ~self.area(without)

    def hidden(self, cells: int) -> int:
        """Of some cells that are not in the room, those that look free on the board."""
        return 0

    def unseen(self, cells: int) -> Words | None:
        """Why the `hidden` ones among these are out, for a reader who can't see it from the marks."""
        return None

    def fenced_side(self, cell: int, without: int = 0) -> int:
        """A fence round the cell or round the anchor will do, so the plainer one is taken, and then the shorter."""

        def trouble(side: int) -> tuple[int, int]:
            fence = self.sets.beside(side) & ~without
            return self.hidden(fence).bit_count(), fence.bit_count()

        return min(self.flood(self.sets.bit[cell], self.room & ~without), self.area(without), key=trouble)

    def why_no_path(self, cell: int, without: int = 0) -> Grounds:
        return self.fence(self.fenced_side(cell, without), without) + self.why_connected()

    def _since(self, cell: int, without: int = 0) -> Words | None:
        unseen = self.unseen(self.step(self.fenced_side(cell, without)) & ~without)
        return Phrase(", since", unseen) if unseen else None

    def cut_off(self, cell: int) -> Outcome:
        """For a stranded cell."""
        fence = self.why_no_path(cell)
        stranded = self.sets.grid.at([cell], PATTERN)
        words = Clause(stranded, "be", marks_of(fence, BLOCKER, "cut off from"), self.home(), self._since(cell))
        return Outcome(words, self.why_held(self.sets.bit[cell]) + fence)

    def only_way_in(self, cell: int, doors: int, through: Words | None = None) -> Outcome:
        """For a cell that would be stranded without the doors. `through` may name those."""
        fence = self.why_no_path(cell, doors)
        paths = Phrase("every path from", self.sets.grid.at([cell], PATTERN), "to", self.home())
        named = through or self.sets.at(doors, TARGET, "or")
        words = Clause(paths, "run", marks_of(fence, BLOCKER, "through"), named, self._since(cell, doors))
        return Outcome(words, self.why_held(self.sets.bit[cell]) + fence)

    def taking(self, cells: int) -> Words:
        """The result, when these cells are found to be in it."""
        return Clause(self.place(), "take", self.sets.at(cells, TARGET))


class Coverage(NamedTuple):
    """Cells, by how many connected sets can reach them."""

    by_none: int
    by_one: int
    by_two: int


def coverage(cells: int, reaches: Iterable[int]) -> Coverage:
    once = twice = thrice = 0
    for reach in reaches:
        thrice |= twice & reach
        twice |= once & reach
        once |= reach
    return Coverage(cells & ~once, cells & once & ~twice, cells & twice & ~thrice)


def concluded(subject: Place, reason: Outcome, result: Words | None = None) -> Argument:
    """An argument whose words are the same whichever of its conclusions are shown. A contradiction has no result."""
    return Argument(reason.grounds, lambda _: Account(subject, [reason.words], result))


Kind = TypeVar("Kind", bound=ConnectedCells)


class OnEach(Technique, Generic[Kind]):
    """Looks at each connected set in turn. What `look` gives must stay as it is when the state moves on."""

    is_incremental = True
    work = 30

    def __init__(self, look: Callable[[State], Iterable[Kind]]) -> None:
        self._look = look

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for each in self._look(state):
            yield from self.find_in(each)

    @abstractmethod
    def find_in(self, each: Kind, /) -> Iterator[Finding]: ...


class CutOff(OnEach[Kind]):
    """The clash detector."""

    def find_in(self, cells: Kind) -> Iterator[Finding]:
        if stranded := cells.stranded():
            yield Finding((), partial(self._argue, cells, cells.sets.cell(stranded)))

    def _argue(self, cells: ConnectedCells, cell: int, state: State, _: Sequence[Fact]) -> Argument:
        return concluded(cells.place(), cells.cut_off(cell))


class OnlyWayIn(OnEach[ConnectedCells]):
    """A cell next to the held ones is needed if some of them would be stranded without it."""

    def find_in(self, cells: ConnectedCells) -> Iterator[Finding]:
        for door in cells.sets.singly(cells.step(cells.held) & cells.room):
            if (stranded := cells.stranded(without=door)) and (facts := cells.joining(door)):
                yield Finding(facts, partial(self._argue, cells, cells.sets.cell(stranded), door))

    def _argue(self, cells: ConnectedCells, cell: int, door: int, state: State, _: Sequence[Fact]) -> Argument:
        words, grounds = cells.only_way_in(cell, door)
        return concluded(cells.place(), Outcome(words, grounds + cells.footing()), cells.taking(door))
