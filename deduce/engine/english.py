"""Small pieces of English that every sentence shares."""

import re
import unicodedata
from collections.abc import Iterable
from string import ascii_lowercase

# The most cases that a named step may ask a reader to go through. Anything more is a what-if.
MOST_CASES = 6
# What a step calls them. Regions go by the first letters.
CASE_LETTERS = "PQRSTU"

_STARTS_WITH_CELL = re.compile(r"r\d+c\d+")
_BIDI = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_COUNTS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


def capitalised(text: str) -> str:
    """A cell's name keeps its small r."""
    return text if _STARTS_WITH_CELL.match(text) else text[:1].upper() + text[1:]


def mid_sentence(text: str) -> str:
    """An X-wing keeps its capital, and so does a region called B."""
    return uncapitalised(text) if text[1:2].islower() or text.startswith("A ") else text


def sentence(text: str) -> str:
    return capitalised(text) + "."


def sentences(*texts: str) -> str:
    return " ".join(sentence(text) for text in texts if text)


def uncapitalised(text: str) -> str:
    return text[0].lower() + text[1:]


def listing(items: Iterable[object], joint: str = "and") -> str:
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    # Items that have an "and" of their own need a comma to part them.
    comma = "," if any(" and " in word for word in words) else ""
    return f"{', '.join(words[:-1])}{comma} {joint} {words[-1]}"


def count(number: int) -> str:
    """A quantity in words, which keeps it apart from the numbers on the grid."""
    return _COUNTS[number] if number < len(_COUNTS) else str(number)


def counted(number: int, noun: str) -> str:
    return f"{count(number) if number else 'no'} {plural(number or 1, noun)}"


def plural(number: int, one: str, many: str = "") -> str:
    return one if number == 1 else many or one + "s"


def a(number: int) -> str:
    return f"{'an' if number in (11, 18) or str(number)[0] == '8' else 'a'} {number}"


def letters(index: int) -> str:
    """a to z, then aa, ab..."""
    return (letters(index // 26 - 1) if index >= 26 else "") + ascii_lowercase[index % 26]


def printable(text: str) -> str:
    """A user's text on one line, with nothing in it that a terminal would obey."""
    return "".join(
        " " if char.isspace() else "?" if unicodedata.category(char) in ("Cc", "Cs") or char in _BIDI else char
        for char in text
    )
