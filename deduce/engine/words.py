"""The parts that a sentence is made of.

A technique hands these over in place of text. They keep hold of the places that they name, so a picture can mark just
those; and of each verb's subject, so one wording serves for one cell or many, and for the "would" of a what-if.
`explain/voice.py` turns them into English.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TypeAlias

from deduce.engine.facts import Fact
from deduce.engine.values import plain_value


class Role(StrEnum):
    """What a place does in an argument."""

    CLUE = "clue"  # a printed clue that it reads
    PATTERN = "pattern"  # what it is about: a row, a pair of cells, a piece of loop
    BLOCKER = "blocker"  # a mark that is in the way
    CASE = "case"  # something only supposed
    TARGET = "target"  # where its result goes


CLUE, PATTERN, BLOCKER, CASE, TARGET = Role


@plain_value
class Place:
    """Something on the board that a sentence names, such as "row 3" or "the crosses round it".

    A picture tints its `cells`, and shows what is marked on its `variables`: a line, a cross, a digit, pencil marks.
    """

    name: str
    role: Role
    cells: tuple[int, ...] = ()
    variables: tuple[int, ...] = ()
    is_plural: bool = False
    # Marks that are not on the board, and that a picture draws as only supposed.
    supposed: tuple[Fact, ...] = ()
    # Written on the place in a picture, for a `name` such as "route A".
    letter: str = ""
    # Said in brackets after its name, such as a cell's pencil marks.
    aside: str = ""
    # Which colour of a colouring its cells have, if no letter says.
    colour: int | None = None

    def called(self, name: str, is_plural: bool = False) -> "Place":
        return replace(self, name=name, is_plural=is_plural)

    def playing(self, role: Role) -> "Place":
        return replace(self, role=role)


@dataclass(frozen=True, init=False)
class Phrase:
    """Words in a row. Spaces come by themselves, but not before punctuation, and None is left out."""

    parts: tuple["Words", ...]
    is_plural: bool

    def __init__(self, *parts: "Words | None", is_plural: bool = False) -> None:
        object.__setattr__(self, "parts", tuple(part for part in parts if part not in (None, "")))
        object.__setattr__(self, "is_plural", is_plural)


@dataclass(frozen=True, init=False)
class Series:
    """A list, such as "a, b and c"."""

    parts: tuple["Words", ...]
    joint: str

    def __init__(self, parts: Iterable["Words | None"], joint: str = "and") -> None:
        object.__setattr__(self, "parts", tuple(part for part in parts if part not in (None, "")))
        object.__setattr__(self, "joint", joint)


@dataclass(frozen=True, init=False)
class Clause:
    """Something that is so because of the marks made so far. What holds whatever the marks is a plain `Phrase`.

    The `verb` is in its bare form: "have", "be", "not be", "can't go", "must turn". It will agree with the `subject`.
    A subject that the clause before had too becomes "it" or "they"; in a `Series` it is left out.
    """

    subject: "Words"
    verb: str
    rest: Phrase

    def __init__(self, subject: "Words", verb: str, *rest: "Words | None") -> None:
        object.__setattr__(self, "subject", subject)
        object.__setattr__(self, "verb", verb)
        object.__setattr__(self, "rest", Phrase(*rest))


class Saying(str):
    """A rule in its author's words. As a reason of its own, it is left out where it has only just been said."""


@plain_value
class Would:
    """Clauses about a case that is only supposed."""

    words: "Words"


Words: TypeAlias = str | int | Place | Phrase | Series | Clause | Would


def with_semicolons(parts: Sequence[Words]) -> Phrase:
    """Such as "a; b; c"."""
    return Phrase(*(Phrase(part, ";") for part in parts[:-1]), *parts[-1:])


def leaves(words: Words) -> Iterator[str | int | Place]:
    """The smallest parts, in the order in which they are read."""
    if isinstance(words, Phrase | Series):
        for part in words.parts:
            yield from leaves(part)
    elif isinstance(words, Clause):
        yield from leaves(words.subject)
        yield words.verb
        yield from leaves(words.rest)
    elif isinstance(words, Would):
        yield from leaves(words.words)
    else:
        yield words


def is_plural(words: Words) -> bool:
    if isinstance(words, Place):
        return words.is_plural
    if isinstance(words, Phrase):
        # "The 7s in row 1" goes by its head.
        return words.is_plural or any(map(is_plural, words.parts[:1]))
    if isinstance(words, Series):
        is_several = len(words.parts) > 1 and words.joint == "and"
        return is_several or any(map(is_plural, words.parts[-1:]))
    return words in ("they", "both")
