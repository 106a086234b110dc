"""A genre, as a rule set describes it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from deduce.board.edges import Nouns
from deduce.engine.ladder import Rung, WhatIfPrices
from deduce.engine.values import plain_value
from deduce.mechanics.base import Mix, TechniqueSpec
from deduce.mechanics.instances import BoundTechnique, Instance, mixes_with

if TYPE_CHECKING:
    from deduce.language.statement import Statement
    from deduce.rulebook.patterns.reading import PatternSpec


@plain_value
class GridShape:
    # Digits are givens, from 1 to the longer side. The other kinds are clues. With no kind, there may be no grid.
    holds: tuple[str, ...]
    least: int
    most: int
    square: bool
    # The largest number that a cell may hold.
    largest: int
    # Whether each of a puzzle's `regions` must have a cell for every digit.
    full_regions: bool = False
    # Whether the rule set says outright that it need not be square. Bare text is then never trimmed to a square.
    oblong: bool = False

    @property
    def holds_digits(self) -> bool:
        return "digits" in self.holds


@plain_value
class LadderEntry:
    rung: Rung
    spec: TechniqueSpec
    instances: tuple[Instance, ...]
    options: Mapping[str, Any]

    def is_called(self, name: str) -> bool:
        return BoundTechnique(self.rung.id, self.spec, self.instances).is_called(name)


@dataclass(frozen=True)
class Generating:
    """What a rule file asks of the generator. It has no bearing on what is a solution."""

    # Whether regions are drawn as rectangles.
    has_rectangles: bool = False
    # The keys of variant sudoku to draw.
    clues: tuple[str, ...] = ()
    # The mean number of cells in a region. Like the two below, it is guessed if it is None.
    region_size: float | None = None
    # The shares of the cells that a draft tries to give a state other than the last, and to make holes.
    drawn: float | None = None
    holes: float | None = None


@dataclass(frozen=True, eq=False)
class Ruleset:
    id: str
    name: str
    credit: str
    rules: tuple[str, ...]
    grid: GridShape
    # The puzzle's keys besides the grid, and whether each must be there.
    keys: Mapping[str, bool]
    nouns: Nouns
    # Rows and columns of the small random puzzles on which the genre is tested.
    sample_sizes: tuple[tuple[int, int], ...]
    # Those of a generated puzzle, unless others are asked for.
    usual_size: tuple[int, int]
    instances: tuple[Instance, ...]
    ladder: tuple[LadderEntry, ...]
    what_ifs: WhatIfPrices
    # The rows of the solution code, for a puzzle that names none. -1 is the last.
    code_rows: tuple[int, ...]
    parent: "Ruleset | None"
    # A user's rule set as it was written, which its puzzles carry with them. None for a built-in one.
    written: Mapping[str, Any] | None
    # What it says in the rule language, if anything.
    statement: "Statement | None" = None
    generating: Generating = Generating()
    # With those that it inherits.
    patterns: "tuple[PatternSpec, ...]" = ()

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker builds its own from the same data, since techniques can't be pickled."""
        from deduce.rulebook.catalogue import ruleset, user_ruleset

        return (user_ruleset, (self.written,)) if self.written else (ruleset, (self.id,))

    @cached_property
    def mechanics(self) -> Mix:
        """The options of each one's first instance."""
        return next(mixes_with(self.instances))

    @property
    def lineage(self) -> list[str]:
        """The genres that its puzzles may say they are: its own, and for a user's rule set, those that it extends."""
        return [self.id, *(self.parent.lineage if self.parent and self.written else ())]
