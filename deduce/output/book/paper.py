"""Sheets of paper, and how much of one some words take. Every length is in millimetres."""

from typing import NamedTuple
from unicodedata import east_asian_width

from deduce.engine.puzzle import PuzzleError, unknown

GAP = 6.0
# The distance between lines, as a multiple of the size of the type. book.css has the same.
LEADING = 1.35


class Paper(NamedTuple):
    name: str
    width: float
    height: float
    # The mean of the two side margins, and those at the head and the foot.
    side: float
    end: float
    # The sizes of the type: for rules, and for captions and hints.
    text: float
    small: float

    @property
    def across(self) -> float:
        return self.width - 2 * self.side

    @property
    def down(self) -> float:
        return self.height - 2 * self.end

    def column(self, columns: int) -> float:
        return (self.across - GAP * (columns - 1)) / columns


PAPERS = (
    Paper("A4", 210, 297, side=15, end=21, text=3.8, small=3.2),
    Paper("A5", 148, 210, side=12, end=16, text=3.3, small=2.9),
    Paper("Letter", 215.9, 279.4, side=16, end=20, text=3.8, small=3.2),
)


def paper_called(name: str) -> Paper:
    for paper in PAPERS:
        if paper.name.lower() == str(name).lower():
            return paper
    raise PuzzleError(unknown("paper", name, (paper.name for paper in PAPERS)))


def _ems(letter: str) -> float:
    """A little more than in Helvetica, so that a wider font fits too."""
    if letter in "ijlftr.,:;'()!":
        return 0.35
    if letter in "mwMW@%" or east_asian_width(letter) in "WF":
        return 1.0
    return 0.76 if letter.isupper() else 0.61


def height_of(words: str, width: float, size: float) -> float:
    """Of a paragraph. Pages are numbered before any browser sets them, so this is an estimate that errs high."""
    room, lines, used = width / size, 0, 0.0
    for word in words.split():
        length = sum(map(_ems, word))
        if not lines or used + length > room:
            lines += 1 + int(length // room)
            used, length = 0.0, length % room
        used += length + 0.32
    return lines * size * LEADING
