"""What a solve's earlier trials came to. It only orders the search for a what-if, and proves nothing."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from deduce.engine.facts import Fact, variable_of
from deduce.engine.state import State

# In cells. A mark that is further than this from all that a trial wrote seldom changes how it goes.
_NEAR: Final = 2

# A row and a column.
_Spot = tuple[int, int]


class _Gain(NamedTuple):
    bits: float
    spots: set[_Spot]


class Experience:
    """It forgets a trial once a mark is made near it. A trial is noted while its marks are still on the board."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._seen = state.mark()
        self._gains: dict[tuple[Fact, ...], _Gain] = {}
        # By the units followed and a fact: where the trial went that came to rest with that fact.
        self._rests: dict[tuple[int, Fact], set[_Spot]] = {}
        # For a fact that has failed inside nested what-ifs, what those supposed. It is apt to fail again.
        self.failed_inside: dict[Fact, set[Fact]] = {}
        # How often a nested what-if on each fact has been given up.
        self.given_up: Counter[Fact] = Counter()

    def catch_up(self) -> None:
        steps = range(-_NEAR, _NEAR + 1)
        marked = self._spots(self._state.changed_since(self._seen))
        near = {(row + down, column + right) for row, column in marked for down in steps for right in steps}
        self._gains = {facts: gain for facts, gain in self._gains.items() if near.isdisjoint(gain.spots)}
        self._rests = {trial: spots for trial, spots in self._rests.items() if near.isdisjoint(spots)}
        self._seen = self._state.mark()

    def note_gain(self, facts: tuple[Fact, ...], bits: float) -> None:
        self._gains[facts] = _Gain(bits, self._spots(self._state.written_since(self._seen)))

    def gain(self, facts: tuple[Fact, ...]) -> float | None:
        return self._gains[facts].bits if facts in self._gains else None

    def note_rest(self, units: int, facts: Iterable[Fact]) -> None:
        spots = self._spots(self._state.written_since(self._seen))
        for fact in facts:
            self._rests[units, fact] = spots

    def came_to_rest(self, units: int, fact: Fact) -> bool:
        return (units, fact) in self._rests

    def nearest_first(self, facts: Sequence[Fact], last: Fact) -> list[Fact]:
        positions = self._state.model.positions
        row, column = positions[variable_of(last)]

        def distance(fact: Fact) -> int:
            own_row, own_column = positions[variable_of(fact)]
            return max(abs(own_row - row), abs(own_column - column))

        return sorted(facts, key=distance)

    def _spots(self, variables: Iterable[int]) -> set[_Spot]:
        positions = self._state.model.positions
        return {(positions[variable][0] // 2, positions[variable][1] // 2) for variable in variables}
