"""A ban is one reason that rules out some of a number's splits."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from deduce.engine.argument import Grounds
from deduce.engine.english import letters
from deduce.engine.state import State
from deduce.engine.words import Place, Words, leaves
from deduce.mechanics.runs.number import Number
from deduce.mechanics.runs.splits import Choices
from deduce.reasoning.bans import Ban, ruled_out


class Names:
    """What the sentences of one step call its splits and its other numbers."""

    def __init__(self) -> None:
        self._letters: dict[tuple[Number, int], str] = {}
        # What the sentence in hand has named already.
        self.just_said: Words = ""

    def lettered(self, choices: Choices, index: int) -> Place:
        unused = letters(len(self._letters)).upper()
        letter = self._letters.setdefault((choices.number, index), unused)
        return replace(choices.named(1 << index), letter=letter, aside=letter)

    def of(self, number: Number) -> Place:
        place = number.subject()
        if any(isinstance(part, Place) and part.name == place.name for part in leaves(self.just_said)):
            return place.called(f"that {number.value}")
        return place


class SplitBan(Ban, ABC):
    """`way` is the arm that it is about, or None if it is about whole splits."""

    # The things that it gives a reader to check.
    checks = 1

    def __init__(self, mask: int, way: int | None, grounds: Grounds) -> None:
        super().__init__(mask, grounds)
        self.way = way

    @abstractmethod
    def because(self, cases: int, names: Names) -> Words:
        """What would go wrong with these splits, to follow "It can't do that:"."""

    def action(self, cases: int) -> Words | None:
        """Words for too many splits to list, to follow "It can't"."""
        return None

    def preface(self, names: Names) -> list[Words]:
        """Sentences that must come before the number's own."""
        return []


class PlainBan(SplitBan):
    """A ban whose reason reads the same for all its splits."""

    def __init__(self, mask: int, way: int | None, grounds: Grounds, reason: Callable[[], Words]) -> None:
        super().__init__(mask, way, grounds)
        self._reason = reason

    def because(self, cases: int, names: Names) -> Words:
        return self._reason()


# Given a number's choices and the splits that easier bans have left, the bans that touch any of those.
BanFinder = Callable[[State, Choices, int], Iterator[SplitBan]]


def gather(finders: Sequence[BanFinder], state: State, choices: Choices) -> list[SplitBan]:
    bans: list[SplitBan] = []
    for finder in finders:
        bans.extend(finder(state, choices, choices.fitting & ~ruled_out(bans)))
    return bans
