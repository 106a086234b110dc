"""A ban is one reason that rules out some of a number's splits."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence

from deduce.engine.argument import Grounds
from deduce.engine.words import Words
from deduce.mechanics.runs.number import Position
from deduce.mechanics.runs.splits import Choices
from deduce.reasoning.bans import Ban, ruled_out


class SplitBan(Ban, ABC):
    """`way` is the arm that it is about, or None if it is about one whole split."""

    # Whether its effect comes with a picture. One sentence can have only one.
    is_drawn = False

    def __init__(self, mask: int, way: int | None, grounds: Grounds) -> None:
        super().__init__(mask, grounds)
        self.way = way

    @abstractmethod
    def effect(self, cases: int) -> Words:
        """What would go wrong with these splits, to follow "that would"."""

    def action(self, cases: int) -> Words | None:
        """What these splits have in common, to follow "It can't", where no word about one arm or line says it."""
        return None


class PlainBan(SplitBan):
    """A ban whose reason reads the same for all its splits."""

    def __init__(self, mask: int, way: int | None, grounds: Grounds, effect: Callable[[], Words]) -> None:
        super().__init__(mask, way, grounds)
        self._effect = effect

    def effect(self, cases: int) -> Words:
        return self._effect()


# Given a number's choices and the splits that easier bans have left, the bans that touch any of those.
BanFinder = Callable[[Position, Choices, int], Iterator[SplitBan]]


def gather(finders: Sequence[BanFinder], position: Position, choices: Choices) -> list[SplitBan]:
    bans: list[SplitBan] = []
    for finder in finders:
        bans.extend(finder(position, choices, choices.fitting & ~ruled_out(bans)))
    return bans
