"""Cells with a known total, and what is left of it once their written digits are taken off."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from functools import cached_property, lru_cache
from typing import Protocol

from deduce.engine.argument import Grounds
from deduce.engine.english import counted
from deduce.engine.facts import has
from deduce.engine.state import OPEN, State
from deduce.engine.words import BLOCKER, CLUE, PATTERN, Clause, Place, Words
from deduce.reasoning.digitsets import Masks, mask_of
from deduce.reasoning.distinct.houses import Layout
from deduce.reasoning.fillings.dealing import sight_masks
from deduce.reasoning.fillings.filling import Fillable, Filling, Obstacle, keeping_apart, pairs_in_sight
from deduce.reasoning.sums.combinations import Addends, Terms, balancing, different_digits
from deduce.reasoning.sums.obstacles import sum_obstacle

_MINUS = " - "


class Sum(ABC):
    """`cells`, less those that are `subtracted`, make `total`. `grounds` says why."""

    subtracted: Sequence[int] = ()
    # How many clues are added up to get it.
    facts = 1
    # What a player calls one that is printed.
    noun = ""

    def __init__(self, layout: Layout, cells: Sequence[int], total: int, grounds: Grounds) -> None:
        self.layout = layout
        self.cells = tuple(cells)
        self.total = total
        self.grounds = grounds

    @abstractmethod
    def subject(self) -> Place: ...

    @abstractmethod
    def demand(self, rest: "Rest") -> Sequence[Words]:
        """Sentences that end with what the free cells must make."""

    def rest(self, state: State) -> Fillable:
        return Rest(self, state)


class Summed(Hashable, Protocol):
    """A mechanic that has sums."""

    @property
    def layout(self) -> Layout: ...

    @property
    def sums(self) -> Sequence[Sum]: ...


class Listable(Protocol):
    """A clue whose combinations can be listed."""

    @property
    def cells(self) -> Sequence[int]: ...

    def rest(self, state: State) -> Fillable: ...


class CageSum(Sum):
    """One in which no digit repeats."""

    noun = "cage"

    def __init__(self, layout: Layout, cells: Sequence[int], total: int, clue: str) -> None:
        super().__init__(layout, cells, total, Grounds(clues=[clue]))
        self.clue = clue

    def subject(self) -> Place:
        name = f"the {self.total} cage at {self.layout.name(self.cells[0])}"
        return self.layout.digits.where(self.cells, CLUE).called(name)

    def demand(self, rest: "Rest") -> Sequence[Words]:
        free = self.layout.digits.where(rest.cells, PATTERN) if rest.written else counted(len(rest.cells), "cell")
        return [Clause(self.subject(), "need", rest.subtraction(), "from", free)]


@lru_cache(maxsize=10_000)
def _sides(terms: Terms) -> tuple[Addends, Addends]:
    """The cells that are added, and those that are taken away."""

    def side(sign: int) -> Addends:
        cells = [cell for cell, weight in enumerate(terms.weights) if weight == sign]
        apart = [(cells.index(one), cells.index(other)) for one, other in terms.apart if {one, other} <= {*cells}]
        return Addends(tuple(cells), Terms((1,) * len(cells), tuple(apart)))

    return side(1), side(-1)


class Rest(Fillable):
    """The free cells of a sum in one position, and the `total` that they must make."""

    writes_singles = True

    def __init__(self, whole: Sum, state: State) -> None:
        placed = state.placed
        super().__init__(whole.layout, [cell for cell in whole.cells if placed[cell] == OPEN])
        self.whole = whole
        self.facts = whole.facts
        self.written = {cell: placed[cell] for cell in whole.cells if placed[cell] != OPEN}
        if isinstance(whole, CageSum):
            self.total = whole.total - sum(self.written.values())
            self.terms = different_digits(len(self.cells))
            self.usable = ~mask_of(self.written.values())
            return
        self.total = whole.total - sum(self._sign(cell) * digit for cell, digit in self.written.items())
        signs = tuple(map(self._sign, self.cells))
        if signs and 1 not in signs:
            signs, self.total = (1,) * len(signs), -self.total
        self.terms = Terms(signs, pairs_in_sight(self.layout, self.cells))

    def _sign(self, cell: int) -> int:
        return -1 if cell in self.whole.subtracted else 1

    @cached_property
    def _sides(self) -> tuple[Addends, Addends]:
        return _sides(self.terms)

    @cached_property
    def sees(self) -> Masks:
        return () if isinstance(self.whole, CageSum) else sight_masks(len(self.cells), self.terms.apart)

    def _usable(self, masks: Sequence[int]) -> Masks:
        return tuple([mask & self.usable for mask in masks])

    def fillings(self, masks: Sequence[int]) -> Sequence[Filling] | None:
        return balancing(*self._sides, self.total, self._usable(masks), _MINUS)

    def obstacle(self, masks: Sequence[int]) -> Obstacle | None:
        usable = self._usable(masks)
        if not all(usable):
            return None
        return sum_obstacle(self.layout.digits, self.cells, *self._sides, self.total, usable, _MINUS)

    def subject(self) -> Place:
        return self.whole.subject()

    def demand(self) -> Sequence[Words]:
        return self.whole.demand(self)

    def grounds_of_total(self) -> Grounds:
        return Grounds(has(cell, digit) for cell, digit in self.written.items()) + self.whole.grounds

    def grounds(self, masks: Sequence[int]) -> Grounds:
        # That a cage's digits differ comes with its clue.
        apart = () if isinstance(self.whole, CageSum) else self.terms.apart
        return self.grounds_of_total() + keeping_apart(self.layout, self.cells, masks, apart)

    def written_as(self, name: str) -> Place:
        return self.layout.digits.at(self.written, BLOCKER).called(name)

    def subtraction(self) -> Words:
        """Such as "17 - 9 = 8", for a sum with nothing `subtracted`."""
        if not self.written:
            return self.total
        return self.written_as(f"{' - '.join(map(str, [self.whole.total, *self.written.values()]))} = {self.total}")

    def formula(self) -> Place:
        """Such as "r1c1 - r2c5"."""
        name = self.terms.written(map(self.layout.name, self.cells), " ")
        return self.layout.digits.where(self.cells, PATTERN).called(name)
