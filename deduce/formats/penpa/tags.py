"""The tags that a setter may give a Penpa+ puzzle, which name its genre and its further rules."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from deduce.engine.puzzle import quoted
from deduce.formats.rulewords import SUDOKUS
from deduce.formats.unread import Unread
from deduce.rulebook.catalogue import genre_ids

# Tags that name no rule beyond a genre's own, besides its id.
_OTHER_NAMES = {
    "sudoku": ("classic",),
    "jigsaw": ("sudoku", "irregular"),
    "killer": ("sudoku",),
    "hashi": ("hashiwokakero", "bridges"),
    "galaxies": ("spiralgalaxies", "tentaisho"),
    "akari": ("lightup",),
    "kenken": ("tomtom", "calcudoku"),
    "kurodoko": ("kuromasu",),
    "towers": ("skyscrapers",),
}
# Tags that name a rule which may have been read, with its key.
_RULE_TAGS = {
    "killer": "cages",
    "irregular": "regions",
    "diagonal": "diagonals",
    "thermo": "thermometers",
    "arrow": "arrow-sums",
}


def read_tags(line: str) -> list[str]:
    return [*json.loads(line)] if line.startswith("[") else []


def _plain(tag: str) -> str:
    """Other names follow in brackets."""
    return re.sub(r"[\s-]", "", tag.partition("(")[0].lower())


def _names(genre: str) -> set[str]:
    return {_plain(genre), *_OTHER_NAMES.get(genre, ())}


def tagged_genre(tags: Sequence[str]) -> str | None:
    """Only if they name just one, and that is no sudoku, whose board shows what it is."""
    named = [genre for genre in genre_ids() if not _names(genre).isdisjoint(map(_plain, tags))]
    return named[0] if len(named) == 1 and named[0] not in SUDOKUS else None


def report_tags(tags: Sequence[str], puzzle: Mapping[str, Any], unread: Unread) -> None:
    known = _names(puzzle["genre"]) | {tag for tag, key in _RULE_TAGS.items() if puzzle.get(key)}
    for tag in tags:
        if _plain(tag) not in known:
            unread.add(f"the tag {quoted(tag)}")
