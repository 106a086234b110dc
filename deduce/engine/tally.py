"""What is worked out from the whole grid's marks, and kept in step with them at the cost of what changed."""

from abc import ABC, abstractmethod
from typing import Any

from deduce.engine.facts import Fact


class Tally(ABC):
    """`State.tally` brings it up to date. It must change its tables only through `_set`, so that it can go back."""

    def __init__(self) -> None:
        # How much of the state's trail it has taken in.
        self.seen = 0
        self._journal: list[tuple[int, list[Any], int, Any]] = []

    @abstractmethod
    def take(self, fact: Fact, before: int, after: int) -> None:
        """Take in a written fact, with its variable's candidates before and after."""

    def rewind(self, mark: int) -> None:
        journal = self._journal
        while journal and journal[-1][0] >= mark:
            _, table, index, value = journal.pop()
            table[index] = value
        self.seen = mark

    def _set(self, table: list[Any], index: int, value: Any) -> None:
        self._journal.append((self.seen, table, index, table[index]))
        table[index] = value
