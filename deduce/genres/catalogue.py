"""Finds a rule set: a built-in one by its id, or a user's from what was written."""

import json
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

from deduce.core.puzzle import FieldError, Puzzle, unknown
from deduce.genres.data import RULES, read_yaml
from deduce.genres.rulefile import Library, read_ruleset
from deduce.genres.ruleset import Ruleset


@cache
def genre_ids() -> list[str]:
    return sorted(path.stem for path in RULES.glob("*.yaml"))


@cache
def ruleset(genre: str) -> Ruleset:
    if genre not in genre_ids():
        raise FieldError(unknown("genre", genre, genre_ids()), "genre")
    return read_ruleset({"id": genre, **read_yaml(RULES / f"{genre}.yaml")}, Library(genre_ids(), ruleset), False)


def user_ruleset(written: Any) -> Ruleset:
    if not isinstance(written, Mapping):
        raise FieldError("a rule set must be a mapping, with keys such as 'extends' and 'mechanics'")
    try:
        return _from_json(json.dumps(dict(written)))
    except (TypeError, RecursionError):
        raise FieldError("a rule set may hold only text, numbers, lists and mappings") from None


@lru_cache(maxsize=64)
def _from_json(text: str) -> Ruleset:
    return read_ruleset(json.loads(text), Library(genre_ids(), ruleset), True)


def ruleset_of(puzzle: Puzzle) -> Ruleset:
    written = puzzle.to_dict().get("ruleset")
    return ruleset(puzzle.genre) if written is None else user_ruleset(written)
