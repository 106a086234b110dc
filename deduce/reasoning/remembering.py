"""Trials meet the same marks in one clue again and again, so what was found there is kept."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from operator import itemgetter

from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique

_MOST_REMEMBERED = 50_000
# The marks of a wider unit seldom come again, and take much room.
_WIDEST = 40
# Most looks find nothing, and share this.
_NOTHING: list[Finding] = []


class Remembering(Technique):
    """For one that reads nothing but the values and candidates of a unit's own variables."""

    @abstractmethod
    def units(self) -> Sequence[Sequence[int]]: ...

    @abstractmethod
    def look(self, state: State, unit: int) -> Iterable[Finding]: ...

    @cached_property
    def _readers(self) -> list[Callable[[Sequence[int]], object] | None]:
        return [itemgetter(*cells) if 0 < len(cells) <= _WIDEST else None for cells in self.units()]

    @cached_property
    def _known(self) -> dict[object, list[Finding]]:
        return {}

    def find(self, state: State, unit: int) -> list[Finding]:
        read = self._readers[unit]
        if read is None:
            return list(self.look(state, unit))
        key = unit, read(state.candidates), read(state.placed)
        found = self._known.get(key)
        if found is None:
            if len(self._known) > _MOST_REMEMBERED:
                self._known.clear()
            found = self._known[key] = list(self.look(state, unit)) or _NOTHING
        return found
