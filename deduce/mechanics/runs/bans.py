"""A ban is one reason that rules out some of a number's splits."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import Protocol

from deduce.engine.facts import Fact
from deduce.engine.state import State
from deduce.mechanics.runs.splits import Position


class Ban(ABC):
    """The rules, the board, `clues` and `premises` rule out the splits in `mask`.

    `way` is the arm that it is about, or None if it is about whole splits. `weight` is the sentences that it takes,
    and `cases` the things that it gives a reader to check.
    """

    weight = 1
    cases = 1

    def __init__(
        self,
        mask: int,
        way: int | None,
        premises: Sequence[Fact] = (),
        clues: Sequence[str] = (),
        nodes: Sequence[int] = (),
    ) -> None:
        self.mask = mask
        self.way = way
        self.premises = premises
        self.clues = clues
        self.nodes = nodes

    @abstractmethod
    def because(self, cases: int) -> str:
        """What would go wrong with these splits, to follow "It can't do that:"."""

    def action(self, cases: int) -> str | None:
        """Words for too many splits to list, to follow "It can't"."""
        return None

    def preface(self) -> list[str]:
        """Sentences that must come before the number's own."""
        return []


class PlainBan(Ban):
    """A ban whose reason reads the same for all its splits."""

    def __init__(
        self,
        reason: str,
        mask: int,
        way: int | None,
        premises: Sequence[Fact] = (),
        clues: Sequence[str] = (),
        nodes: Sequence[int] = (),
    ) -> None:
        super().__init__(mask, way, premises, clues, nodes)
        self._reason = reason

    def because(self, cases: int) -> str:
        return self._reason


# Given a number's position and the splits that easier bans have left, the bans that touch any of those.
BanFinder = Callable[[State, Position, int], Iterator[Ban]]


def gather(finders: Sequence[BanFinder], state: State, position: Position) -> list[Ban]:
    bans: list[Ban] = []
    for finder in finders:
        bans.extend(finder(state, position, position.fitting & ~union(bans)))
    return bans


class RulesOut(Protocol):
    @property
    def mask(self) -> int: ...


def union(reasons: Sequence[RulesOut]) -> int:
    mask = 0
    for reason in reasons:
        mask |= reason.mask
    return mask


def fewest_covering(doomed: int, bans: Sequence[Ban], most_weight: int) -> list[Ban] | None:
    """The fewest bans that rule out all the doomed splits, and among those the ones that cite least."""
    useful: list[Ban] = []
    for ban in sorted(bans, key=lambda ban: (-(ban.mask & doomed).bit_count(), ban.weight, len(ban.premises))):
        share = ban.mask & doomed
        if share and not any(share & ~kept.mask == 0 and kept.weight <= ban.weight for kept in useful):
            useful.append(ban)
    for size in range(most_weight + 1):
        covers = [
            chosen
            for chosen in combinations(useful, size)
            if doomed & ~union(chosen) == 0 and sum(ban.weight for ban in chosen) <= most_weight
        ]
        if covers:
            best = min(covers, key=lambda chosen: sum(100 * ban.weight + len(ban.premises) for ban in chosen))
            return [ban for ban in bans if ban in best]
    return None
