"""What every mechanic gives: its rule stated twice, its clash detectors, and what it draws."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from deduce.board.marks import Mark
from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import Fact
from deduce.engine.state import State
from deduce.engine.technique import Technique

Options = Mapping[str, Any]

# Longer than the side of any grid.
_NO_LIMIT = 1024


class Mechanic(ABC):
    """One rule idea on one board. It is made from the board, the mechanics that it `builds_on`, and its options.

    `values` is always a value for every variable. Techniques use neither `check` nor the clauses, so that each of
    the three tests the others.
    """

    builds_on: ClassVar[tuple[type["Mechanic"], ...]] = ()
    # Whether it is given all the rule set's other mechanics instead, whichever they are.
    builds_on_all: ClassVar[bool] = False
    # On a grid of digits: whether it relies on every row, column and region holding them all.
    needs_full_houses: ClassVar[bool] = True

    @classmethod
    def holds(cls, options: Options) -> Sequence[str]:
        """The kinds of thing that it reads from the grid."""
        return ()

    @classmethod
    def keys(cls, options: Options) -> Mapping[str, bool]:
        """The puzzle's other keys that it reads, and whether each must be there."""
        return {}

    @classmethod
    def sides(cls) -> tuple[int, int]:
        """The least and most cells along a side."""
        return 1, _NO_LIMIT

    @classmethod
    def needs_square(cls, options: Options) -> bool:
        """On a grid of digits."""
        return cls.needs_full_houses

    @classmethod
    def draws_walls(cls, options: Options) -> bool:
        """A board has one set of walls, which only one mechanic can give a meaning to."""
        return False

    @classmethod
    def layer(cls, options: Options) -> str:
        """What it runs along, if it has the choice. A rule set may have it once for each layer."""
        along: str = options.get("along", "")
        return "walls" if along and cls.draws_walls(options) else along

    @classmethod
    def objection(cls, mix: "Mix") -> str | None:
        """Why it can't be part of this mix, in words that follow its name."""
        return None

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

    def anticipate(self, sink: ClauseSink, facts: Collection[Fact], clues: Collection[str]) -> None:  # noqa: B027
        """Like `refine`, but before a query with these facts and clues, for a rule that is slow to search."""

    @abstractmethod
    def clash_detectors(self) -> list[Technique]:
        """Find only contradictions. Between them they must catch every finished grid that `check` rejects."""

    def read_clues(self, values: Sequence[int]) -> dict[int, str]:
        """For each cell, the clue that this rule could print there for a solution."""
        return {}

    def other_clues(self, values: Sequence[int]) -> list[tuple[int, str]]:
        """Those that would be as true as the one that `read_clues` gives a cell."""
        return []

    def survives_swap(self, pairs: Mapping[int, Sequence[int]]) -> bool:
        """Whether any solution that gives each of these variables one of its two values would stand with the other."""
        return False

    def answer(self, values: Sequence[int]) -> dict[str, Any]:
        """What an answer shows that no one layer holds."""
        return {}

    def code(self, values: Sequence[int], cells: Sequence[int]) -> str:
        """What one row or column adds to the solution code."""
        return ""

    def marks(self) -> list[Mark]:
        """What the rule draws on the empty board."""
        return []

    def marks_implied(self, state: State) -> list[Mark]:
        """What a player draws without thinking, given the marks so far."""
        return []

    def doubts(self) -> list[str]:
        """Sentences on whatever in a user's own rules can't be as was meant."""
        return []

    def notes(self) -> list[str]:
        """What a player must be told about this board, beyond the genre's rules."""
        return []

    def notation(self) -> list[str]:
        """What a reader of its steps must be told. A player has no need of it."""
        return []


# The mechanics of a rule set, each with all its options. Of one that is there twice, a mix shows one instance: to
# `objection` the one that it builds on, and to `fits` the one that the technique would be given.
Mix = Mapping[type[Mechanic], Options]


def when(mechanic: type[Mechanic], **wanted: object) -> Callable[[Mix], bool]:
    """Whether a mix gives the mechanic these options."""
    return lambda mix: all(mix[mechanic][option] == value for option, value in wanted.items())


@dataclass(frozen=True)
class TechniqueSpec:
    """`make` is given the mechanics that the technique `requires`, then the options of its rung."""

    id: str
    name: str
    summary: str
    requires: tuple[type[Mechanic], ...]
    make: Callable[..., Technique]
    # Whether it is sound with the options that its mechanics have.
    fits: Callable[[Mix], bool] = lambda mix: True
    # The usual difficulties and options of one that no built-in genre lists.
    rungs: Sequence[tuple[float, Options]] = ()
    # Whether it is used only when it is asked for by name.
    is_exotic: bool = False
    # What a player calls several of its steps, such as "dead ends".
    many: str = ""
    # Those of its usual `rungs` that cost no more than this are routine.
    routine_up_to: float = 0.0
