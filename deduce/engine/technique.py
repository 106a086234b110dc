"""What a technique is, and what it hands back.

Work is put off in two stages, because most findings are never used. A `Finding` has only its conclusions. Its
`Argument`, with the citations, is worked out for a step that is kept; its `Words` only for one that is read.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from deduce.engine.facts import Fact
from deduce.engine.state import State


class Words(NamedTuple):
    """A step's sentences, with verbs marked as `voice` describes."""

    text: str
    # For a folded run of routine steps, where `text` would be too much.
    short: str = ""
    # Steps in a row with one theme share a sentence: after the first, their echoes are listed in the theme's `{}`.
    theme: str = ""
    echo: str = ""
    # For a long chain: the same text, cut where a page should start a new line.
    lines: Sequence[str] = ()
    # The same in Eureka notation.
    eureka: str = ""


class Argument:
    """Why some conclusions hold: the rules, the board, `clues` and `premises` imply them, with nothing else.

    `words` is given the conclusions to mention. It runs after the state has moved on, so it must not read it.
    `focus` has the pattern's own variables and `nodes` its places on the board, where the citations don't show them.
    """

    def __init__(
        self,
        words: Callable[[Sequence[Fact]], Words],
        premises: Iterable[Fact] = (),
        clues: Iterable[str] = (),
        focus: Iterable[int] = (),
        nodes: Iterable[int] = (),
    ) -> None:
        self.words = words
        self.premises = tuple(dict.fromkeys(premises))
        self.clues = tuple(dict.fromkeys(clues))
        self.focus = tuple(focus)
        self.nodes = tuple(nodes)
        # Marks that the words rely on, but that are cited by what makes them plain.
        self.tacit: tuple[Fact, ...] = ()
        # Whether a player makes all its marks at one stroke, needed or not.
        self.is_one_stroke = False
        # For a chain: its nodes, false and true by turns, each a value in one of some variables.
        self.chain: Sequence[tuple[Sequence[int], int]] = ()
        # For an argument from uniqueness: two values for each of some variables, which could be swapped throughout.
        self.swappable: tuple[Fact, ...] = ()


class Finding:
    """Facts that follow and are still open. With no conclusions, it is a contradiction.

    `argue` is given the state in which this was found, and those of the conclusions that are wanted.
    """

    __slots__ = ("argue", "conclusions")

    def __init__(self, conclusions: Sequence[Fact], argue: Callable[[State, Sequence[Fact]], Argument]) -> None:
        self.conclusions = conclusions
        self.argue = argue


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

    @abstractmethod
    def units(self) -> Sequence[Sequence[int] | None]:
        """For each unit, every variable that can change what `find` gives; None for all of them."""

    @abstractmethod
    def find(self, state: State, unit: int) -> Iterable[Finding]:
        """The instances in the unit that are worth taking. Where it is called most, a list beats a generator."""

    def every(self, state: State) -> Iterator[Finding]:
        """Every instance, for a reader who asks for them all."""
        for unit in range(len(self.units())):
            yield from self.find(state, unit)
