"""Finds a rule set: a built-in one by its id, or a user's from what was written."""

import json
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import Any

from deduce.engine.ladder import Rung, what_if_rung
from deduce.engine.puzzle import FieldError, Puzzle, unknown
from deduce.mechanics.variants.kinds import KINDS
from deduce.rulebook.data import RULES, read_yaml
from deduce.rulebook.ladders import Library, unlisted
from deduce.rulebook.rulefile import read_ruleset
from deduce.rulebook.ruleset import Ruleset
from deduce.rulebook.statements import has_statement

_WHAT_IF_SUMMARY = (
    "The last resort: suppose a mark, follow the easier techniques to a clash, and make the opposite one."
)
VARIANT_KEYS = (*KINDS, "cages", "regions")


@cache
def genre_ids() -> list[str]:
    return sorted(path.stem for path in RULES.glob("*.yaml"))


@cache
def ruleset(genre: str) -> Ruleset:
    if genre not in genre_ids():
        raise FieldError(unknown("genre", genre, genre_ids()), "genre")
    return read_ruleset({"id": genre, **_data(genre)}, _library(), False)


@cache
def _data(genre: str) -> Any:
    return read_yaml(RULES / f"{genre}.yaml")


@cache
def built_in_pattern_ids() -> frozenset[str]:
    return frozenset(pattern["id"] for genre in genre_ids() for pattern in _data(genre).get("patterns", ()))


def is_stated(genre: str) -> bool:
    """Whether a built-in genre is written in the rule language."""
    return has_statement(_data(genre))


@cache
def _variant(genre: str) -> Ruleset | None:
    path = RULES / "variants" / f"{genre}.yaml"
    if not path.exists():
        return None
    data = read_yaml(path)
    optional = data.pop("optional")
    rules = read_ruleset(data, _library(), False)
    return replace(rules, keys={**rules.keys, **dict.fromkeys(optional, False)})


def _library(with_variants: bool = False) -> Library:
    return Library(genre_ids(), ruleset, partial(_lenders, with_variants))


def _mechanics_in(data: Mapping[str, Any]) -> set[str]:
    own = {entry if isinstance(entry, str) else next(iter(entry)) for entry in data.get("mechanics", ())}
    return own | _mechanics_in(_data(data["extends"])) if "extends" in data else own


@cache
def _may_have(genre: str, mechanics: frozenset[str]) -> bool:
    """A glance at the text spares most files the parser."""
    text = (RULES / f"{genre}.yaml").read_text(encoding="utf-8")
    return "extends:" in text or all(name in text for name in mechanics)


def _lenders(with_variants: bool, needed: set[str], mix: set[str]) -> Iterator[Ruleset]:
    """A rule set is read only when its turn comes, since that imports its mechanics.

    A genre in the rule language borrows its rungs, and lends none unless it is asked to.
    """
    genres = [genre for genre in genre_ids() if _may_have(genre, frozenset(needed)) and not is_stated(genre)]
    lenders = [(_mechanics_in(_data(genre)), genre, False) for genre in genres]
    if with_variants:
        variants = sorted(path.stem for path in (RULES / "variants").glob("*.yaml"))
        lenders += [(_mechanics_in(_data(f"variants/{genre}")), genre, True) for genre in variants]
    for mechanics, genre, is_variant in sorted(lenders, key=lambda lender: len(lender[0] ^ mix)):
        if needed <= mechanics and (rules := _variant(genre) if is_variant else ruleset(genre)):
            yield rules


def variant_of(rules: Ruleset) -> Ruleset | None:
    """A built-in genre's wider rule set, for its puzzles with extra clues."""
    return None if rules.written else _variant(rules.id)


def fitted(rules: Ruleset, keys: Collection[str]) -> Ruleset:
    """The plain rule set, unless the puzzle has a key that only the wider one reads."""
    is_plain = all(key in rules.keys or key not in VARIANT_KEYS for key in keys)
    return rules if is_plain else variant_of(rules) or rules


def user_ruleset(written: Any) -> Ruleset:
    if not isinstance(written, Mapping):
        raise FieldError("a rule set must be a mapping, with keys such as 'extends' and 'mechanics'")
    try:
        return _from_json(json.dumps(dict(written)))
    except (TypeError, RecursionError):
        raise FieldError("a rule set may hold only text, numbers, lists and mappings") from None


@lru_cache(maxsize=64)
def _from_json(text: str) -> Ruleset:
    return read_ruleset(json.loads(text), _library(with_variants=True), True)


def offered(rules: Ruleset, with_variant: bool = True) -> list[tuple[Rung, str]]:
    """Each technique's lowest rung and its summary, easiest first, with the exotic ones. A variant's come last."""
    lowest: dict[str, tuple[Rung, str]] = {}
    for one in filter(None, (rules, variant_of(rules) if with_variant else None)):
        rungs = [(entry.rung, entry.spec.summary) for entry in (*one.ladder, *unlisted(one))]
        rungs.append((what_if_rung(one.what_ifs.levels[0].difficulty), _WHAT_IF_SUMMARY))
        for rung, summary in sorted(rungs, key=lambda pair: pair[0].difficulty):
            lowest.setdefault(rung.id, (rung, summary))
    return [*lowest.values()]


def id_in(rules: Ruleset, name: str) -> str:
    """The id that a technique has in this rule set. Of several with this name, the easiest one's."""
    called = [entry.rung for entry in (*rules.ladder, *unlisted(rules)) if entry.is_called(name)]
    return min(called, key=lambda rung: rung.difficulty).id if called else name


def ruleset_of(puzzle: Puzzle) -> Ruleset:
    fields = puzzle.to_dict()
    return user_ruleset(fields["ruleset"]) if "ruleset" in fields else fitted(ruleset(puzzle.genre), fields)
