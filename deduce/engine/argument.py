"""Why a step holds: what it cites, for a prover, and its account, for a reader."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from deduce.engine.facts import Fact
from deduce.engine.values import plain_value
from deduce.engine.words import Place, Saying, Words, leaves


class Grounds:
    """What an argument cites: known facts, printed clues and rule instances. These alone imply its conclusions."""

    __slots__ = ("clues", "premises", "rules")

    def __init__(self, premises: Iterable[Fact] = (), clues: Iterable[str] = (), rules: Iterable[str] = ()) -> None:
        self.premises = tuple(dict.fromkeys(premises))
        self.clues = tuple(dict.fromkeys(clues))
        self.rules = tuple(dict.fromkeys(rules))

    def __add__(self, other: "Grounds") -> "Grounds":
        return Grounds(self.premises + other.premises, self.clues + other.clues, self.rules + other.rules)

    @staticmethod
    def of(parts: Iterable["Grounds"]) -> "Grounds":
        every = list(parts)
        return Grounds(
            (premise for part in every for premise in part.premises),
            (clue for part in every for clue in part.clues),
            (rule for part in every for rule in part.rules),
        )


class ChainNode(NamedTuple):
    """A value that one of some variables has. Along a chain, nodes are false and true by turns."""

    variables: Sequence[int]
    value: int


@plain_value
class Account:
    """An argument as a reader gets it. Its sentences and its picture are both made from this, and from nothing else."""

    # Where to look.
    subject: Place
    # A sentence each.
    reasons: Sequence[Words]
    # What to write. A contradiction has none.
    result: Words | None = None
    # What leads from the reasons to the result, such as "either way,". None if the reasons have said it already.
    link: str | None = "so"
    # The whole step in one short clause, for a run of routine steps. Those that differ in one part are merged.
    gist: Words | None = None
    # For a chain: its nodes, and the same in Eureka notation.
    chain: Sequence[ChainNode] = ()
    eureka: str = ""
    # Whether each reason after the first needs a line of its own, as the links of a long chain do.
    is_listed: bool = False

    def sayings(self) -> list[Saying]:
        """The rules that it quotes before its own reasons."""
        return [reason for reason in self.reasons[:-1] if isinstance(reason, Saying)]

    def without(self, said: Collection[str]) -> "Account":
        """It leaves out those of its sayings."""
        repeated = [saying for saying in self.sayings() if saying in said]
        return replace(self, reasons=[each for each in self.reasons if each not in repeated]) if repeated else self

    def places(self) -> list[Place]:
        return [*self._places]

    @cached_property
    def _places(self) -> list[Place]:
        told = [self.subject, *self.reasons, self.result or ""]
        return list(dict.fromkeys(part for words in told for part in leaves(words) if isinstance(part, Place)))


class Argument:
    """`account` is given the conclusions to mention. It runs after the state has moved on, so it must not read it."""

    def __init__(
        self,
        grounds: Grounds,
        account: Callable[[Sequence[Fact]], Account],
        is_one_stroke: bool = False,
        swappable: Iterable[Fact] = (),
    ) -> None:
        self.grounds = grounds
        self.account = account
        # Whether a player makes all its marks at one stroke, needed or not.
        self.is_one_stroke = is_one_stroke
        # For an argument from uniqueness: two values for each of some variables, which could be swapped throughout.
        self.swappable = tuple(swappable)
        # Marks that the account relies on, but that are cited by what makes them plain.
        self.tacit: tuple[Fact, ...] = ()
        # For one that is made of other arguments, whose citations must stay just as they are.
        self.has_parts = False
        # How many cases were gone through to find it.
        self.cases = 0
