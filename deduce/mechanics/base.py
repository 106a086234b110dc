"""What every mechanic gives: its rule stated twice, its clash detectors, and what it draws."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import ClassVar

from deduce.board.marks import Mark
from deduce.core.clauses import ClauseSink
from deduce.core.facts import Fact
from deduce.core.state import State
from deduce.core.technique import Technique


class Mechanic(ABC):
    """One rule idea on one board. It is made from the board, the mechanics that it `builds_on`, and its options.

    `values` is always a value for every variable. Techniques use neither `check` nor the clauses, so that each of
    the three tests the others.
    """

    builds_on: ClassVar[tuple[type["Mechanic"], ...]] = ()

    @abstractmethod
    def check(self, values: Sequence[int]) -> bool:
        """Whether a finished grid obeys the rule."""

    @abstractmethod
    def add_clauses(self, sink: ClauseSink) -> None:
        """State the rule for the oracle, or as much of it as `refine` does not."""

    def refine(self, sink: ClauseSink, values: Sequence[int], assumed: Sequence[int]) -> bool:
        """If the oracle's grid breaks the rule, add clauses that rule it out, and say so.

        The clauses must hold in every solution. `assumed` has the values fixed for this query, as a hint at which
        clauses will help.
        """
        return False

    def anticipate(self, sink: ClauseSink, facts: Collection[Fact]) -> None:  # noqa: B027
        """Like `refine`, but before a query with these facts, for a rule under which any grid is slow to find."""

    @abstractmethod
    def clash_detectors(self) -> list[Technique]:
        """Find only contradictions. Between them they must catch every finished grid that `check` rejects."""

    def read_clues(self, values: Sequence[int]) -> dict[int, str]:
        """For each cell, the clue that this rule could print there for a solution."""
        return {}

    def marks(self) -> list[Mark]:
        """What the rule draws on the empty board."""
        return []

    def marks_implied(self, state: State) -> list[Mark]:
        """What a player draws without thinking, given the marks so far."""
        return []

    def notes(self) -> list[str]:
        """What a player must be told about this board, beyond the genre's rules."""
        return []


@dataclass(frozen=True)
class TechniqueSpec:
    """`make` is given the mechanics that the technique `requires`, then the options of its rung."""

    id: str
    name: str
    summary: str
    requires: tuple[type[Mechanic], ...]
    make: Callable[..., Technique]
