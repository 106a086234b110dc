"""Clues that make two sums equal, or one sum a number: arrows, little killers, region sums and zippers."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from deduce.engine.clauses import ClauseSink
from deduce.mechanics.variants.automaton import add_automaton
from deduce.mechanics.variants.clue import Clue, Source
from deduce.reasoning.digitsets import Masks
from deduce.reasoning.distinct.houses import Layout
from deduce.reasoning.fillings.dealing import Apart
from deduce.reasoning.fillings.filling import Filling, Obstacle, pairs_in_sight
from deduce.reasoning.sums.combinations import Addends, Terms, balancing
from deduce.reasoning.sums.obstacles import sum_obstacle

_EQUALS = " = "


class Side:
    """Cells that are added up; or, if it `is_number`, read as a decimal number."""

    def __init__(self, layout: Layout, cells: Sequence[int], is_number: bool = False) -> None:
        self.cells = tuple(cells)
        self.weights = tuple(10**power if is_number else 1 for power in reversed(range(len(cells))))
        self._layout = layout

    @cached_property
    def terms(self) -> Terms:
        """Which cells see each other is known only once every clue has been read."""
        return Terms(self.weights, pairs_in_sight(self._layout, self.cells))


class Equation(Clue):
    """The first side comes to `extra` more than the second, which may have no cells."""

    def __init__(self, source: Source, first: Side, second: Side, extra: int = 0) -> None:
        super().__init__(source, [*first.cells, *second.cells])
        self.sides = first, second
        self.extra = extra
        self._signed = [*first.weights, *(-weight for weight in second.weights)]

    def holds(self, digits: Sequence[int]) -> bool:
        return sum(weight * digit for weight, digit in zip(self._signed, digits, strict=True)) == self.extra

    def add_clauses(self, sink: ClauseSink) -> None:
        add_automaton(sink, self, 0, lambda total, index, digit: total + self._signed[index] * digit, self.extra)

    def split(self, masks: Sequence[int]) -> tuple[Masks, Masks]:
        """Those of each side."""
        size = len(self.sides[0].cells)
        return tuple(masks[:size]), tuple(masks[size:])

    @cached_property
    def _addends(self) -> tuple[Addends, Addends]:
        first, second = self.split(range(len(self.cells)))
        return Addends(first, self.sides[0].terms), Addends(second, self.sides[1].terms)

    def fillings(self, masks: Sequence[int]) -> Sequence[Filling] | None:
        return balancing(*self._addends, self.extra, tuple(masks), _EQUALS)

    def obstacle(self, masks: Sequence[int]) -> Obstacle | None:
        return sum_obstacle(self.layout.digits, self.cells, *self._addends, self.extra, tuple(masks), _EQUALS)

    def apart_for(self, masks: Sequence[int]) -> Iterable[Apart]:
        size = len(self.sides[0].cells)
        return [(one, other) for one, other in self.apart if (one < size) == (other < size)]
