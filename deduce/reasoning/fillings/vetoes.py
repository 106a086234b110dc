"""What rules a filling out from outside its own cells."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from deduce.engine.argument import Grounds
from deduce.engine.english import listing
from deduce.engine.facts import bits, union
from deduce.engine.state import State
from deduce.engine.words import BLOCKER, PATTERN, Clause, Series, Words
from deduce.reasoning.cases import Outcome
from deduce.reasoning.citing import pencilled
from deduce.reasoning.distinct.houses import House
from deduce.reasoning.distinct.reasons import Barred
from deduce.reasoning.fillings.filling import Fillable, Filling


class Veto(ABC):
    # How many cases a reader goes through, to see that it spoils one filling.
    weight = 1

    @abstractmethod
    def spoils(self, filling: Filling) -> bool: ...

    @abstractmethod
    def outcome(self, state: State, filling: Filling) -> Outcome:
        """What would go wrong with a filling that it spoils."""

    def divides(self, fillings: Sequence[Filling]) -> bool:
        """Whether it spoils some of them, but not all."""
        return 0 < sum(map(self.spoils, fillings)) < len(fillings)

    def background(self, state: State) -> list[Words]:
        """Sentences that the reader needs before that."""
        return []


class HouseNeeds(Veto):
    """A house has no place for a digit outside the fillable, so one of the cells at these `indexes` must take it."""

    def __init__(self, fillable: Fillable, house: House, digit: int, indexes: Sequence[int]) -> None:
        self._fillable = fillable
        self._house = house
        self._digit = digit
        self._indexes = indexes

    def spoils(self, filling: Filling) -> bool:
        return not any(filling.takes[index] >> self._digit & 1 for index in self._indexes)

    def outcome(self, state: State, filling: Filling) -> Outcome:
        layout, house = self._fillable.layout, self._house
        barred = Barred(layout, state, _outside(self._fillable, house), self._digit)
        words = Clause(layout.place(house), "have", f"no {self._digit}")
        return Outcome(words, Grounds(rules=house.rules) + barred.grounds)

    def background(self, state: State) -> list[Words]:
        layout, house = self._fillable.layout, self._house
        inside = layout.digits.where([cell for cell in house.cells if cell in self._fillable.cells], PATTERN, "or")
        return [Clause(layout.place(house), "have", f"room for its {self._digit} only in", inside)]


def house_needs(state: State, fillable: Fillable, cells: Iterable[int]) -> Iterator[HouseNeeds]:
    """One for each digit that a house of these cells can get only from the fillable."""
    layout = fillable.layout
    for house in dict.fromkeys(house for cell in cells for house in layout.houses_of[cell]):
        inside = [index for index, cell in enumerate(fillable.cells) if cell in house.cells]
        elsewhere = union(state.candidates[cell] for cell in _outside(fillable, house))
        for digit in bits(layout.needs(house) & ~elsewhere):
            yield HouseNeeds(fillable, house, digit, inside)


def _outside(fillable: Fillable, house: House) -> list[int]:
    return [cell for cell in house.cells if cell not in fillable.cells]


class CellNeeds(Veto):
    """A cell must keep one of its `digits`, so a filling can't put them all in cells that it sees."""

    def __init__(self, fillable: Fillable, cell: int, digits: int) -> None:
        self._fillable = fillable
        self._cell = cell
        self._digits = digits

    def spoils(self, filling: Filling) -> bool:
        if self._digits & ~filling.uses:
            return False
        seen = self._fillable.layout.sees[self._cell]
        return all(seen >> place & 1 for place in self._places(filling))

    def _places(self, filling: Filling) -> list[int]:
        return [cell for cell, mask in zip(self._fillable.cells, filling.takes, strict=True) if mask & self._digits]

    def outcome(self, state: State, filling: Filling) -> Outcome:
        layout, digits = self._fillable.layout, bits(self._digits)
        cell = replace(layout.digits.at([self._cell], BLOCKER), aside=listing(digits, "or"))
        them = {1: "that digit", 2: "both"}.get(len(digits), "them all")
        words = Series([Clause(cell, "see", them), Clause(cell, "have", "no digit left")])
        marks = Grounds(pencilled(state, [self._cell], [self._digits]))
        return Outcome(words, marks + layout.sight_lines([self._cell], self._places(filling)))
