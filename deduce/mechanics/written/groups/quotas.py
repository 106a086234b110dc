"""What a rule measures of a group, and the amounts that it allows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from deduce.board.cellsets import CellSets
from deduce.board.nouns import StateNoun
from deduce.engine.argument import Grounds
from deduce.engine.state import State
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.groups.amounts import Amounts, span
from deduce.reasoning.citing import as_marked
from deduce.reasoning.digitsets import highest, lowest
from deduce.reasoning.terms.term import Test, Value

CELL = StateNoun("cell", True)
EDGE = StateNoun("edge", False)
# For the cells that pass a test which has no name.
SUCH = StateNoun("such", False)


class Measure:
    """What each cell adds to a group, which is never negative. The `noun` is what it counts, and a sum has none."""

    def __init__(
        self, sets: CellSets, weights: Mapping[int, Value], noun: StateNoun | None, candidates: Sequence[int]
    ) -> None:
        self._sets = sets
        self._weights = weights
        self.noun = noun
        self.is_size = noun is CELL
        self.is_edge = noun == EDGE
        self.variables = [variable for weight in weights.values() for variable in weight.variables]
        # The cells that add each amount at least, and at most.
        self._lows: dict[int, int] = {}
        self._highs: dict[int, int] = {}
        # Those that may add anything.
        self.counted = 0
        for cell, weight in weights.items():
            low, high, _ = weight.range(candidates)
            if low:
                self._lows[low] = self._lows.get(low, 0) | sets.bit[cell]
            if high:
                self._highs[high] = self._highs.get(high, 0) | sets.bit[cell]
                self.counted |= sets.bit[cell]

    def under(self, candidates: Sequence[int]) -> "Measure":
        if not self.variables or not all(candidates[variable] for variable in self.variables):
            return self
        return Measure(self._sets, self._weights, self.noun, candidates)

    def least(self, cells: int) -> int:
        return cells.bit_count() if self.is_size else _weighed(self._lows, cells)

    def most(self, cells: int) -> int:
        return cells.bit_count() if self.is_size else _weighed(self._highs, cells)

    def reads(self, cells: int) -> list[int]:
        return [variable for cell in self._sets.cells(cells) for variable in self._weights[cell].variables]

    def words(self, amount: int) -> str:
        """Such as "three cells" or "a total of 7"."""
        return self.noun.counted(amount) if self.noun else f"a total of {amount}"


def _weighed(weights: Mapping[int, int], cells: int) -> int:
    total = 0
    for weight, weighing in weights.items():
        total += weight * (cells & weighing).bit_count()
    return total


@dataclass(frozen=True, eq=False)
class Quota:
    """It binds the cells that are joined to its `seeds`; or, if they are None, every group."""

    demand: Demand
    measure: Measure
    amounts: Amounts
    # A bit for each amount.
    allowed: int
    seeds: int | None
    # Whether it is just for the group that its one seed is in, if there is one.
    is_own: bool
    # It binds only once this holds.
    guard: Test
    grounds: Grounds

    @property
    def most(self) -> int:
        return highest(self.allowed)

    @property
    def is_exact(self) -> bool:
        return self.allowed.bit_count() == 1

    @property
    def allows_none(self) -> bool:
        return bool(self.allowed & 1)

    @property
    def has_gaps(self) -> bool:
        return bool(self.allowed) and self.allowed != span(lowest(self.allowed), self.most)

    @property
    def variables(self) -> list[int]:
        """Those that change what it asks."""
        return [*self.guard.variables, *self.amounts.variables]

    @property
    def is_steady(self) -> bool:
        """Whether nothing matters to it but which cells the group has."""
        return not self.variables and not self.measure.variables

    def under(self, candidates: Sequence[int], measure: Measure) -> "Quota":
        return replace(self, measure=measure, allowed=self.amounts.allowed(candidates))

    def why(self, state: State, weighed: int = 0) -> Grounds:
        """With the marks that say what those cells add."""
        variables = [*self.variables, *self.measure.reads(weighed)]
        return self.grounds + Grounds(as_marked(state, variables))
