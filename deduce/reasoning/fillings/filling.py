"""A way to fill some cells, and a clue that can list such ways. A cell is known by its digit's variable."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from deduce.engine.argument import Grounds
from deduce.engine.facts import union
from deduce.engine.state import State
from deduce.engine.words import Place, Series, Words
from deduce.reasoning.citing import one_from_each
from deduce.reasoning.digitsets import Masks
from deduce.reasoning.distinct.houses import Layout
from deduce.reasoning.fillings.dealing import Deal, Holding, Rise, deal


class Filling(NamedTuple):
    """One case, such as "1+2+6". Its label is empty if the clue never has another."""

    label: Words
    # What each cell could then be, as the label alone shows. Any more must come from its deal.
    takes: Masks
    # The digits that are then sure to be in one cell or another.
    uses: int = 0
    holdings: tuple[Holding, ...] = ()
    rises: tuple[Rise, ...] = ()


class Obstacle(NamedTuple):
    """Why a demand can't be met, where there is no need to list fillings."""

    cases: int
    words: Callable[[], Words]


class Fillable(ABC):
    """Some cells, and a demand on their digits."""

    # How many clues and marks its demand is worked out from.
    facts = 0
    # The digits that are in question. The `demand` has accounted for the others.
    usable = -1
    # Whether it writes in a cell's last candidate even where it removes no other.
    writes_singles = False
    # Ends the sentence for cells with too few digits: "they have only the 8 between them".
    sharing = "between them"

    def __init__(self, layout: Layout, cells: Sequence[int]) -> None:
        self.layout = layout
        self.cells = tuple(cells)

    @abstractmethod
    def fillings(self, masks: Sequence[int]) -> Sequence[Filling] | None:
        """All that these candidates allow at a glance, or None if there are more than a person would list."""

    def obstacle(self, masks: Sequence[int]) -> Obstacle | None:
        return None

    @property
    def sees(self) -> Masks:
        """Which of its cells must differ, where its fillings do not say so."""
        return ()

    def deal(self, filling: Filling) -> Deal:
        return deal(filling.takes, filling.holdings, filling.rises, self.sees)

    @abstractmethod
    def subject(self) -> Place: ...

    @abstractmethod
    def demand(self) -> Sequence[Words]:
        """Sentences that end with what the cells must do."""

    @abstractmethod
    def grounds(self, masks: Sequence[int]) -> Grounds:
        """All that `fillings` relies on, but for the candidates themselves."""

    def naming(self, fillings: Sequence[Filling]) -> Words:
        """One or another of them. What their labels would all repeat can be said here once."""
        return labels(fillings)

    def gist(self, fillings: Sequence[Filling]) -> Words | None:
        """For a routine step that goes through these."""
        return None

    def candidates(self, state: State) -> list[int]:
        return [state.candidates[cell] for cell in self.cells]


def taken(fillings: Iterable[Filling]) -> list[int]:
    """What each cell takes in one filling or another."""
    return [union(column) for column in zip(*(filling.takes for filling in fillings), strict=True)]


def always_used(fillings: Iterable[Filling]) -> int:
    return ~union(~filling.uses for filling in fillings)


def labels(fillings: Iterable[Filling]) -> Series:
    return Series((filling.label for filling in fillings), "or")


def pairs_in_sight(layout: Layout, cells: Sequence[int]) -> tuple[tuple[int, int], ...]:
    """The cells that see each other, by their indexes."""
    pairs = combinations(range(len(cells)), 2)
    return tuple((one, other) for one, other in pairs if layout.sees[cells[one]] >> cells[other] & 1)


def keeping_apart(
    layout: Layout, cells: Sequence[int], masks: Sequence[int], pairs: Iterable[tuple[int, int]]
) -> Grounds:
    """A few rules by which each of these pairs differ. Two cells with no candidate in common need none."""
    choices = (layout.rules_parting(cells[one], cells[other]) for one, other in pairs if masks[one] & masks[other])
    return Grounds(rules=one_from_each(choices))
