"""What a technique is, and what it hands back.

Work is put off in two stages, because most findings are never used. A `Finding` has only its conclusions. Its
`Argument`, with the citations, is worked out for a step that is kept; its `Account` only for one that is read.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence

from deduce.engine.argument import Argument
from deduce.engine.facts import Fact
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.ways import Ways

# Given the state in which a finding was made, and those of its conclusions that are wanted.
Argue = Callable[[State, Sequence[Fact]], Argument]


class Finding:
    """Facts that follow and are still open. With no conclusions, it is a contradiction."""

    __slots__ = ("argue", "conclusions", "load")

    def __init__(self, conclusions: Sequence[Fact], argue: Argue, load: Load | None = None) -> None:
        self.conclusions = conclusions
        self.argue = argue
        self.load = load


class Technique(ABC):
    """A named argument, tried on one unit at a time: a house, a clue, an island, or the whole grid.

    It reads the state and never writes. Only a mechanic's clash detectors see a state in which they find a clash.
    """

    # For one that reads a tally: its work does not grow with the grid, though it watches all of it.
    is_incremental = False
    # For one whose units each read much of the grid, though not all.
    is_slow = False
    # What one look costs, where the variables that it watches are no guide.
    work = 0
    # A what-if follows only what is quick to see, and what holds whether or not there is one solution.
    is_for_trials = True
    assumes_unique = False
    # For one that carries a line or trail on by its only way. If it is routine, a what-if tells a run of these as one.
    draws_on = False
    # A quick look at the whole grid, which gives the units that may have a finding. The rest are then passed over.
    sieve: Callable[[State], list[int]] | None = None

    @abstractmethod
    def units(self) -> Sequence[Sequence[int] | None]:
        """For each unit, every variable that can change what `find` gives; None for all of them."""

    @abstractmethod
    def find(self, state: State, unit: int) -> Iterable[Finding]:
        """The instances in the unit that are worth taking. Where it is called most, a list beats a generator."""

    def ways(self, state: State) -> Iterable[Ways]:
        """The shapes that each of its clues has left, for a what-if to suppose whole."""
        return ()

    def every(self, state: State) -> Iterator[Finding]:
        """Every instance, for a reader who asks for them all."""
        for unit in range(len(self.units())):
            yield from self.find(state, unit)
