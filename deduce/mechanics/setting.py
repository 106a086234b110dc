"""What a mechanic tells the generator and the diagnosis, which know none by name.

A mechanic that only reads clues off a solution (`Mechanic.read_clues`) needs nothing here. Any other has a `Setter`,
listed in the `SETTERS` of a module called `setting` beside its own.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, Self, TypeVar

from deduce.board.board import Board
from deduce.board.grid import Grid
from deduce.engine.clauses import ClauseSink
from deduce.engine.facts import Fact
from deduce.engine.limits import Meter
from deduce.mechanics.base import Mechanic, Options
from deduce.mechanics.instances import Instance

if TYPE_CHECKING:
    from deduce.rulebook.game import Game
    from deduce.rulebook.ruleset import Ruleset

Kind = TypeVar("Kind", bound=Mechanic)
Other = TypeVar("Other", bound=Mechanic)

# Where a clue is printed: in a cell; or as one entry of a key's list, such as ("walls", "r1c1|r1c2").
Slot = int | tuple[str, str]
# With a cell's name, these make the slots of clues that can share it with a given digit.
MARKS, STATES = "marks", "states"
# The pieces of a puzzle: the token for each slot (empty for an entry), and the value of each whole key by its name.
Parts = dict[Any, Any]


class NewClue(NamedTuple):
    slot: Slot
    token: str = ""


class ListedClue(NamedTuple):
    """A clue under one of the puzzle's keys, which a setter could take away."""

    id: str
    noun: str
    key: str
    # The key's value without it.
    rest: Any
    # With no article, if it is not "NOUN at ID".
    words: str = ""
    # Where another token could take its place, and those that are most like it.
    slot: Slot | None = None
    others: Sequence[str] = ()
    is_given: bool = False


class Edit(NamedTuple):
    """A change to a puzzle. Its `words` follow "It would have exactly one solution"."""

    words: str
    fields: dict[str, Any]


class Editor(Protocol):
    """For a setter whose clues are more than a token for each cell, and a list under each key."""

    def listed(self) -> Iterator[ListedClue]:
        """All that could go, with those in the grid."""

    def true_of(self, values: Sequence[int]) -> Iterator[NewClue]: ...

    def has_room(self, slot: Slot) -> bool: ...

    def value_with(self, slot: Slot, token: str) -> tuple[str, Any]: ...

    def words(self, slot: Slot, token: str) -> str: ...

    def edits(self, cells: Sequence[int]) -> Iterator[Edit]: ...


class Doubt(NamedTuple):
    """Where a draft has other solutions, or where logic stops short."""

    cells: Sequence[int]
    rivals: Sequence[list[int]] = ()


class Searcher(ClauseSink, Protocol):
    """The oracle, as a setter sees it."""

    def example(
        self, facts: Collection[Fact], clues: Collection[str], meter: Meter, literals: Sequence[int] = ()
    ) -> list[int] | None: ...


@dataclass
class Bench:
    """What lasts from one draft to the next, in the search for one puzzle."""

    # The other cells that must have a clue if this one has.
    partners: Callable[[int], Sequence[int]] = lambda cell: ()
    # How many grades above the easiest the puzzle is to be.
    level: int = 0
    # The fewest clues that it may have.
    clues: int = 0
    notes: dict[str, Any] = field(default_factory=dict)


@dataclass
class BaseDraft(ABC):
    """A puzzle in the making."""

    grid: Grid
    # What is always printed.
    board: Parts = field(default_factory=dict)
    # What may be left out.
    clues: dict[Slot, str] = field(default_factory=dict)
    solution: list[int] = field(default_factory=list)
    # What a setter keeps for later. It is never printed.
    notes: dict[str, Any] = field(default_factory=dict)
    bench: Bench = field(default_factory=Bench)
    # The game that a setter which `composes` found the solution in.
    solved_game: "Game | None" = None
    # The noun for each clue whose kind must not die out.
    kinds: dict[Slot, str] = field(default_factory=dict)
    # Those nouns that it should have.
    wanted: Sequence[str] = ()
    # The givens that are there only in case the other clues are not enough.
    spare: frozenset[Slot] = frozenset()
    # What the user should be told.
    remarks: Sequence[str] = ()
    rules: "Ruleset" = field(kw_only=True)

    def copy(self) -> Self:
        return replace(
            self, board=dict(self.board), clues=dict(self.clues), notes=dict(self.notes), kinds=dict(self.kinds)
        )

    @property
    @abstractmethod
    def is_bound(self) -> bool:
        """Whether the board has clues that the solution must obey already."""

    @abstractmethod
    def game(self, board: Parts) -> "Game":
        """Of a puzzle that has only this board."""

    @abstractmethod
    def game_with(self, board: Parts, last: type[Mechanic]) -> "Game":
        """Of a puzzle that has only this board, with another class for the last mechanic."""

    @abstractmethod
    def oracle(self, game: "Game", meter: Meter) -> Searcher: ...

    @abstractmethod
    def wishes(self, game: "Game", rng: Random, meter: Meter) -> list[Fact]:
        """A random value for each variable, or the one that a setter would like."""

    @abstractmethod
    def mechanic(self, kind: type[Other], board: Parts) -> Other:
        """That mechanic of a puzzle that has only this board."""

    @abstractmethod
    def any_solution(self, board: Parts, meter: Meter) -> list[int] | None:
        """Of a puzzle that has only this board, with its clues switched off."""


class Setter(Generic[Kind]):
    """One mechanic's share in making and mending puzzles. The methods for making one come in the order of their use."""

    # The puzzle's keys that it can fill in.
    keys_drawn: Sequence[str] = ()
    # For each key that lists its clues, the noun for one.
    nouns: Mapping[str, str] = {}
    # Whether its clues can go in any cell, and so in a symmetrical pattern.
    allows_symmetry = True
    # Whether the board that it draws has clues that the solution must obey already.
    board_binds_solution = False
    # Whether that board is a puzzle as it stands. It then needs `vary_board`, and no solution.
    board_is_puzzle = False
    # Whether the tokens in the grid are part of the board, so that none can go.
    tokens_stay = False
    # What is left in a cell when its clue goes, if anything.
    bare_token: str | None = None
    # Whether it finds the solution itself, with `compose`, since part of its board must be found with it.
    composes = False
    # A class for its mechanic that is quicker to set up, and serves only the oracle.
    for_oracle: type[Mechanic] | None = None

    def __init__(self, options: Options) -> None:
        self.options = options

    def draw_board(self, draft: BaseDraft, rng: Random, meter: Meter) -> bool:
        """Add to the board what must be fixed before the solution is. False gives the draft up."""
        return True

    def wishes(self, mechanic: Kind, rng: Random, meter: Meter) -> dict[int, int]:
        """Values, by variable, that would make a better solution than chance does."""
        return {}

    def compose(self, draft: BaseDraft, rng: Random, meter: Meter) -> bool:
        """Set the draft's `solution` and `solved_game`. False gives it up."""
        return False

    def recompose(self, draft: BaseDraft, doubt: Doubt, rng: Random, meter: Meter) -> bool:
        """Change what was composed, near the doubt. False if no change was found."""
        return False

    def read_entries(self, mechanic: Kind, board: Board, values: Sequence[int]) -> list[Slot]:
        """Like `Mechanic.read_clues`, for the clues that are listed under a key."""
        return []

    def finish(self, draft: BaseDraft, rng: Random) -> None:
        """Change the board or the clues, now that there is a solution and they have been read off it."""

    def print_clues(self, draft: BaseDraft, parts: Parts) -> Parts:
        """Turn the board and the clues that were kept into the parts of a puzzle."""
        return parts

    def vary_board(self, draft: BaseDraft, rng: Random, meter: Meter) -> None:
        """Draw a few places again."""

    def listed_clues(self, fields: Mapping[str, Any]) -> Iterator[ListedClue]:
        for key, noun in self.nouns.items():
            entries = fields.get(key, [])
            for index, entry in enumerate(entries):
                yield ListedClue(self.entry_id(entry), noun, key, [*entries[:index], *entries[index + 1 :]])

    def editor(self, mechanic: Kind, holds: Sequence[str]) -> Editor | None:
        """`holds` are the kinds of thing that mechanics read from the grid."""
        return None

    def entry_id(self, entry: Any) -> str:
        """The id of the clue that an entry makes."""
        return str(entry)

    def repairs(self, board: Board, cells: Sequence[int]) -> Iterator[NewClue]:
        """Changes to the board that might mend a fault in these cells, though no solution suggests them."""
        return iter(())


def setters_for(instances: Iterable[Instance]) -> list[Setter[Any]]:
    """One for each, in order."""
    return [_setter_class(instance.kind)(instance.options) for instance in instances]


@cache
def _setter_class(kind: type[Mechanic]) -> type[Setter[Any]]:
    package = import_module(kind.__module__).__package__
    if not package or not find_spec(f"{package}.setting"):
        return Setter
    found: type[Setter[Any]] = import_module(f"{package}.setting").SETTERS.get(kind, Setter)
    return found
