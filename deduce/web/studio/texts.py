"""Reads the two texts of a draft, and traces each fault to its place. Neither text can name a file."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

import yaml

from deduce.engine.english import sentence
from deduce.engine.puzzle import FieldError, PuzzleError
from deduce.formats.mappings import Item, read_yaml
from deduce.formats.reading import tidied
from deduce.formats.rulefiles import checked_ruleset
from deduce.formats.writing import as_yaml
from deduce.rulebook.catalogue import genre_ids, ruleset
from deduce.rulebook.mixing import without_plug_ins
from deduce.rulebook.ruleset import Ruleset
from deduce.web.wording import without_commands

_LONGEST_TEXT = 100_000


class Fault(NamedTuple):
    """`line` counts from 1, and the columns from 0."""

    message: str
    line: int
    start: int
    end: int


def _item(text: str, example: str) -> Item:
    if len(text) > _LONGEST_TEXT:
        raise PuzzleError(f"this is too long: the limit is {_LONGEST_TEXT:,} characters")
    items = list(read_yaml(tidied(text))) or [Item(None)]
    if isinstance(items[0].value, PuzzleError):
        raise items[0].value
    if len(items) > 1:
        raise PuzzleError("there is room for only one here, but another begins", line=items[1].locate(None, None))
    if not isinstance(items[0].value, Mapping):
        raise PuzzleError(f"this needs lines such as {example!r}")
    return items[0]


@lru_cache(maxsize=16)
@without_plug_ins()
def read_rules(text: str) -> Ruleset:
    """Rules that only name a genre are that genre, with its lessons and its variants."""
    written = {key: value for key, value in _item(text, "cells: [shaded, white]").value.items() if value is not None}
    if [*written] == ["extends"] and written["extends"] in genre_ids():
        return ruleset(written["extends"])
    return checked_ruleset(written if {"name", "extends"} & {*written} else {"name": "Untitled", **written})


def read_fields(text: str) -> dict[str, Any]:
    """The rules beside it decide its genre."""
    fields: dict[str, Any] = _item(text, "size: [6, 6]").value
    if "ruleset" in fields:
        raise FieldError("the rules have a box of their own; to take these, paste it all under 'New'", "ruleset")
    return fields


def as_text(fields: Mapping[str, Any]) -> str:
    return as_yaml(_with_numbers(fields)) + "\n"


def as_rule_file(written: Mapping[str, Any]) -> str:
    """Each part of a rule has a line of its own."""
    text = as_text({key: value for key, value in written.items() if key != "rules"})
    rules = {"rules": _with_numbers(written.get("rules"))}
    if not rules["rules"]:
        return text
    return text + yaml.safe_dump(rules, sort_keys=False, allow_unicode=True, width=_LONGEST_TEXT)


def _with_numbers(value: Any) -> Any:
    """YAML is read as text alone, and a number that stayed so would be written in quotes."""
    if isinstance(value, Mapping):
        return {key: _with_numbers(entry) for key, entry in value.items()}
    if isinstance(value, list):
        return [*map(_with_numbers, value)]
    if value == "true":
        return True
    return int(value) if isinstance(value, str) and re.fullmatch(r"0|[1-9][0-9]{0,8}", value) else value


def fault_in(text: str, error: PuzzleError) -> Fault:
    """The words that an expression's carets point at, or else the whole line."""
    lines, number = text.split("\n"), error.line
    if number is None and isinstance(error, FieldError):
        number = next((item.locate(error.key, error.row) for item in read_yaml(tidied(text))), None)
    number = min(number or 1, len(lines))
    cause, *pointing = error.cause.split("\n    ")
    message = sentence(without_commands(cause)).replace("?.", "?")
    if len(pointing) == 2 and (span := _pointed_at("\n".join(lines[number - 1 :]), *pointing)):
        above, length = span
        start = len(above.rpartition("\n")[2])
        return Fault(message, number + above.count("\n"), start, start + length)
    line = lines[number - 1]
    return Fault(message, number, len(line) - len(line.lstrip()), len(line))


def _pointed_at(text: str, expression: str, carets: str) -> tuple[str, int] | None:
    """The text before them, and their length. The expression has lost its line breaks and its runs of spaces."""
    start = min(carets.index("^"), len(expression) - 1)
    parts = expression[:start], expression[start : len(carets)], expression[len(carets) :]
    before, marked, after = (r"\s+".join(map(re.escape, part.split(" "))) for part in parts)
    found = re.search(rf""":\s+(?:[>|][-+]?\s+|["'])?{before}({marked}){after}(?!\w)""", text)
    return (text[: found.start(1)], len(found[1])) if found else None
