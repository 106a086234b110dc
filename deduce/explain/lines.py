"""A line of an explanation, with as much layout as every kind of page can show."""

import re
from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple

_WORD = re.compile(r"r\d+c\d+|[A-Za-z]{2,}")


class Style(StrEnum):
    PLAIN = auto()
    STRONG = auto()  # the question of a what-if
    ASIDE = auto()  # a heading inside a long proof
    NOTATION = auto()


class Line(NamedTuple):
    text: str
    # The letter of a line in a list, and how many lists it is inside.
    label: str = ""
    depth: int = 0
    style: Style = Style.PLAIN
    # A technique's name, to stand before the text.
    lead: str = ""

    def plain(self) -> str:
        parts = (f"{self.label}." if self.label else "", self.lead, self.text)
        return "  " * self.depth + " ".join(filter(None, parts))


def words_in(lines: Iterable[Line]) -> int:
    return sum(len(_WORD.findall(line.text)) for line in lines)
