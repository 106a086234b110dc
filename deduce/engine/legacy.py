"""Arguments whose words are still finished strings. It goes when the last technique has an `Account`."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact
from deduce.engine.words import PATTERN, Place

EVERY_RULE = "*"


class OldWords(NamedTuple):
    text: str
    short: str = ""
    theme: str = ""
    echo: str = ""
    lines: Sequence[str] = ()
    eureka: str = ""


class OldArgument(Argument):
    def __init__(
        self,
        words: Callable[[Sequence[Fact]], OldWords],
        premises: Iterable[Fact] = (),
        clues: Iterable[str] = (),
        focus: Iterable[int] = (),
        nodes: Iterable[int] = (),
    ) -> None:
        super().__init__(Grounds(premises, clues, [EVERY_RULE]), self._account)
        self.words = words
        self.focus = tuple(focus)
        self.nodes = tuple(nodes)
        self.chain: Sequence[tuple[Sequence[int], int]] = ()

    @property
    def premises(self) -> tuple[Fact, ...]:
        return self.grounds.premises

    @premises.setter
    def premises(self, premises: Iterable[Fact]) -> None:
        self.grounds = Grounds(premises, self.clues, [EVERY_RULE])

    @property
    def clues(self) -> tuple[str, ...]:
        return self.grounds.clues

    @clues.setter
    def clues(self, clues: Iterable[str]) -> None:
        self.grounds = Grounds(self.premises, clues, [EVERY_RULE])

    def _account(self, shown: Sequence[Fact]) -> Account:
        words = self.words(shown)
        text = re.sub(r"\.$", "", words.text)
        return Account(
            Place("", PATTERN, self.nodes, self.focus), [text], "" if shown else None, None, eureka=words.eureka
        )
