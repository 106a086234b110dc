"""A puzzle as its setter wrote it, and the error for input that cannot be used."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from difflib import get_close_matches
from typing import Any

from deduce.engine.showing import Drawn

# The id of a puzzle that has neither one of its own nor a file to take one from.
UNNAMED = "puzzle"
_MOST_LISTED = 50
# What `deduce list` can show.
_LISTABLE = ("genre", "technique")


class PuzzleError(ValueError):
    """Input or options that cannot be used. `cause` says why; `source` and `line` say where, when that is known."""

    def __init__(self, cause: str, *, source: str | None = None, line: int | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.source = source
        self.line = line

    def __str__(self) -> str:
        where = ", ".join(part for part in (self.source, self.line and f"line {self.line}") if part)
        return f"{where}: {self.cause}" if where else self.cause


class FieldError(PuzzleError):
    """A fault under one key of a puzzle, perhaps in one row of its grid. The reader turns that into a line."""

    def __init__(self, cause: str, key: str | None = None, row: int | None = None) -> None:
        super().__init__(cause)
        self.key = key
        self.row = row


def quoted(value: object) -> str:
    """A user's value, safe and short enough to stand in a message."""
    text = str(value)
    return repr(text if len(text) <= 60 else text[:57] + "...")


def unknown(kind: str, name: object, known: Iterable[str]) -> str:
    """The message for a name that is not known, with the nearest one that is."""
    names = sorted(set(known))
    nearest = get_close_matches(str(name)[:100].lower(), names, n=1, cutoff=0.5)
    choices = f"the choices are {', '.join(names)}"
    if len(names) > _MOST_LISTED and kind in _LISTABLE:
        choices = f"see `deduce list {kind}s`"
    advice = f"did you mean {nearest[0]!r}?" if nearest else choices
    return f"unknown {kind} {quoted(name)}; {advice}"


class Puzzle(Drawn):
    """A checked puzzle. Get one from `deduce.load`."""

    def __init__(self, id: str, fields: Mapping[str, Any]) -> None:
        self.id = id
        self._fields = dict(fields)

    @property
    def genre(self) -> str:
        return str(self._fields["genre"])

    @property
    def title(self) -> str | None:
        return self._fields.get("title")

    @property
    def author(self) -> str | None:
        return self._fields.get("author")

    def to_dict(self) -> dict[str, Any]:
        """The mapping that a puzzle file holds; `deduce.load` reads it back."""
        return {key: value if isinstance(value, str) else deepcopy(value) for key, value in self._fields.items()}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and (self.id, self._fields) == (other.id, other._fields)

    def __hash__(self) -> int:
        return hash((self.id, self.genre))

    def __repr__(self) -> str:
        return f"<Puzzle {self.id!r}, {self.genre}>"
