"""Reads a user's rule set, and settles which rules a command was asked to use."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from deduce.engine.puzzle import FieldError, PuzzleError
from deduce.formats.mappings import Item, read_yaml
from deduce.formats.reading import tidied
from deduce.formats.sources import Document, read_file
from deduce.rulebook.catalogue import ruleset, user_ruleset
from deduce.rulebook.fields import agreed
from deduce.rulebook.ruleset import Ruleset

RulesSource = Mapping[str, Any] | str | os.PathLike[str]

_SUFFIXES = (".yaml", ".yml", ".json")


def asked_for(genre: str | None, rules: RulesSource | None) -> Ruleset | None:
    if rules is None:
        return None if genre is None else ruleset(genre.lower())
    own = checked_ruleset(rules) if isinstance(rules, Mapping) else _read(Path(rules), ())
    return agreed(genre or "", own, "--genre option")


def checked_ruleset(written: Any) -> Ruleset:
    rules = user_ruleset(written)
    if rules.patterns:
        from deduce.rulebook.patterns.examples import check_patterns

        check_patterns(rules)
    return rules


def written_in(document: Document) -> Item:
    """A rule file's one value, not yet checked."""
    first, *others = [*read_yaml(tidied(document.text))] or [
        Item(PuzzleError("it is empty: there is no rule set in it", line=1))
    ]
    if isinstance(error := first.value, PuzzleError):
        raise PuzzleError(error.cause, source=document.source, line=error.line or first.locate(None, None))
    if others:
        cause = "a file holds one rule set, but another begins here"
        raise PuzzleError(cause, source=document.source, line=others[0].locate(None, None))
    return first


def _read(path: Path, children: tuple[Path, ...]) -> Ruleset:
    """A file that it extends is copied into it, so that a saved solve needs no other."""
    document = read_file(path)
    item = written_in(document)
    written = item.value
    try:
        if isinstance(written, Mapping):
            written = {"id": path.stem, **written}
            if str(written.get("extends")).lower().endswith(_SUFFIXES):
                parent = path.parent / written["extends"]
                if parent.resolve() in (*children, path.resolve()):
                    raise FieldError("the rule set extends itself, directly or through another", "extends")
                written["extends"] = _read(parent, (*children, path.resolve())).written
        return checked_ruleset(written)
    except PuzzleError as error:
        if error.source:
            raise
        key, row = (error.key, error.row) if isinstance(error, FieldError) else (None, None)
        raise PuzzleError(error.cause, source=document.source, line=error.line or item.locate(key, row)) from None
