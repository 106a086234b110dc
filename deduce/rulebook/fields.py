"""Checks a puzzle's mapping against its rule set, and puts it in the one form that the rest of the program reads."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from deduce.board.grid import Grid
from deduce.board.tokens import MOON
from deduce.engine.english import counted
from deduce.engine.puzzle import FieldError, Puzzle, quoted, unknown
from deduce.language.cost import check_cost
from deduce.mechanics import name_of, package_of
from deduce.mechanics.variants.kinds import KINDS
from deduce.rulebook.catalogue import fitted, genre_ids, ruleset, user_ruleset, variant_of
from deduce.rulebook.cells import BLANK, Speller, speller
from deduce.rulebook.centres import read_size
from deduce.rulebook.game import Game, grid_of
from deduce.rulebook.keys import READERS, read_key
from deduce.rulebook.printedkeys import PRINTED_KEYS, TokenSpeller, implied_size, read_printed_key
from deduce.rulebook.printing import read_printed
from deduce.rulebook.rows import Row, read_rows, spelled_rows, text_of
from deduce.rulebook.ruleset import GridShape, Ruleset
from deduce.rulebook.values import under

TEXT_KEYS = ("title", "author", "note", "unread")
_CLUE_KEYS = frozenset(("grid", "size", *READERS, *KINDS, *PRINTED_KEYS))


def make_puzzle(fields: Mapping[Any, Any], default_id: str, asked: Ruleset | None = None) -> Puzzle:
    """`asked` is what the caller was told, which the puzzle must not contradict."""
    fields = _lower_cased(fields)
    rules = fitted(_rules_for(fields, asked), fields)
    if rules.statement and fields.get("grid") is None and fields.get("size") is None:
        fields = {**fields, "size": implied_size(fields)}
    keys = _keys_for(fields, rules)
    _check_keys(fields, keys, rules)
    checked: dict[str, Any] = {"genre": rules.id}
    checked.update({key: text for key in TEXT_KEYS if (text := _text(fields, key))})
    checked.update(_read_outline(fields, rules))
    grid = grid_of(checked)
    for key in keys:
        if key in ("grid", "size") or fields.get(key) is None:
            continue
        checked[key] = read_field(key, fields[key], grid, rules)
    checked = {key: value for key, value in checked.items() if value or key not in KINDS or not _has_variants(rules)}
    if rules.grid.holds_digits and (not rules.statement or not rules.statement.has_boxes):
        _check_regions(checked.get("regions", ""), grid, rules.grid)
    if "arrows" in checked and (arrows := len(checked["arrows"])) != grid.rows:
        raise FieldError(f"a {grid.rows}x{grid.rows} grid needs {grid.rows} arrows, but there are {arrows}", "arrows")
    _check_progress(checked, grid)
    if rules.statement:
        check_cost(rules.statement, read_printed(checked, grid, rules.statement))
    if rules.written:
        checked["ruleset"] = rules.written
    puzzle = Puzzle(_text(fields, "id") or default_id, checked)
    if "plugged" in map(package_of, rules.mechanics) or "progress" in checked:
        Game(puzzle)  # only a plug-in, or the model, can tell whether those keys make sense
    return puzzle


def _keys_for(fields: Mapping[Any, Any], rules: Ruleset) -> dict[str, bool]:
    """Those that hold its clues and marks, and whether each must be there."""
    outline = "grid" if rules.grid.holds or ("grid" in fields and "centres" not in rules.keys) else "size"
    keys = {outline: True, **rules.keys, "code": False, "progress": False}
    if rules.statement:
        has_grid = fields.get("grid") is not None
        keys |= {"grid": has_grid, "size": not has_grid}
    return keys


def _check_keys(fields: Mapping[Any, Any], keys: Mapping[str, bool], rules: Ruleset) -> None:
    known = ["id", "genre", "ruleset", *TEXT_KEYS, *keys]
    needed = [key for key, is_needed in keys.items() if is_needed]
    for key in fields:
        if key in known:
            continue
        if key in _CLUE_KEYS:
            raise FieldError(f"a {rules.id} puzzle has {' and '.join(map(repr, needed))}, and no {key!r}", key)
        raise FieldError(unknown("key", key, [*known, *(variant_of(rules) or rules).keys]), str(key))
    for key in needed:
        if fields.get(key) is None:
            raise FieldError(f"the puzzle has no {key!r}")


def _has_variants(rules: Ruleset) -> bool:
    return "variants" in map(name_of, rules.mechanics)


def read_field(key: str, value: Any, grid: Grid, rules: Ruleset) -> Any:
    """Any key but the grid and its size."""
    if rules.statement and key in PRINTED_KEYS:
        return read_printed_key(key, value, grid, rules.statement)
    return read_key(key, value, grid, _has_variants(rules))


def _lower_cased(fields: Mapping[Any, Any]) -> Mapping[Any, Any]:
    """A capital in one of our own keys is a slip. A plug-in's keys are left as they are."""
    ours = {"id", "genre", "ruleset", *TEXT_KEYS, *_CLUE_KEYS}.difference(fields)
    return {str(key).lower() if str(key).lower() in ours else key: value for key, value in fields.items()}


def _check_regions(labels: str, grid: Grid, shape: GridShape) -> None:
    digits = grid.longer_side
    for label, size in Counter(labels.split()).items():
        has = f"region {quoted(label)} has {counted(size, 'cell')}"
        if shape.full_regions and size != digits:
            raise FieldError(f"{has}, but each needs {digits}", "regions")
        if size > digits:
            raise FieldError(f"{has}, too many for different digits from 1 to {digits}", "regions")


def _check_progress(fields: Mapping[str, Any], grid: Grid) -> None:
    """Marks that can't stand together are bad input, not a broken puzzle."""
    if "entries" not in fields and "candidates" not in fields:
        return
    given, entered, marked = (
        fields.get(key, "").split() or [BLANK] * len(grid.cells) for key in ("grid", "entries", "candidates")
    )
    for cell, (digit, entry, marks) in enumerate(zip(given, entered, marked, strict=True)):
        digit = re.sub(r"[^0-9]", "", digit) or BLANK
        if digit != BLANK and entry != BLANK:
            raise FieldError(f"{grid.name(cell)} has both a given digit and an entry", "entries")
        written = entry if digit == BLANK else digit
        if BLANK not in (written, marks) and written not in (marks.split(",") if grid.longer_side > 9 else marks):
            raise FieldError(f"{grid.name(cell)} holds {written}, which is not among its candidates", "candidates")


def _rules_for(fields: Mapping[Any, Any], asked: Ruleset | None) -> Ruleset:
    rules, named = asked, (_text(fields, "genre") or "").strip()
    if fields.get("ruleset") is not None:
        with under("ruleset"):
            written = fields["ruleset"]
            is_bare = isinstance(written, Mapping) and named in genre_ids() and not {"id", "extends"} & {*written}
            rules = user_ruleset({"extends": named, **written} if is_bare else written)
        if asked and _only_adds_patterns(asked, rules):
            rules = asked
        if asked and (asked.written not in (None, rules.written) or asked.id not in rules.lineage):
            raise FieldError(f"the puzzle has a rule set of its own, but {asked.id} was asked for", "ruleset")
    if rules is None and not named:
        raise FieldError(f"the genre is not given; add a 'genre' key or --genre, one of {', '.join(genre_ids())}")
    return agreed(named, rules, "puzzle")


def _only_adds_patterns(rules: Ruleset, base: Ruleset) -> bool:
    """Then it has the same solutions, so it may solve a puzzle that carries the other."""
    if not rules.parent or {*(rules.written or ())} - {"id", "name", "credit", "extends"} != {"patterns"}:
        return False
    return rules.parent.written == base.written or _only_adds_patterns(rules.parent, base)


def agreed(named: str, asked: Ruleset | None, what: str) -> Ruleset:
    """The rule set for a puzzle or record that names this genre, if it names one."""
    if asked and (not named or named.lower() in map(str.lower, asked.lineage)):
        return asked
    if not asked:
        return ruleset(named.lower())
    found = quoted(named) if asked.written else ruleset(named.lower()).id
    wanted = " or ".join(dict.fromkeys(asked.lineage))
    raise FieldError(f"the {what}'s genre is {found}, but {wanted} was asked for", "genre")


def _text(fields: Mapping[Any, Any], key: str) -> str | None:
    value = fields.get(key)
    if isinstance(value, list | dict):
        raise FieldError(f"{key!r} must be plain text", key)
    return None if value is None else str(value)


def check_size(rows: int, columns: int, shape: GridShape, key: str | None = None) -> None:
    size = f"the grid is {rows}x{columns}"
    if shape.square and rows != columns:
        raise FieldError(f"{size}, but it must be square", key)
    if not shape.least <= min(rows, columns) <= max(rows, columns) <= shape.most:
        raise FieldError(f"{size}, but its sides must be from {shape.least} to {shape.most}", key)


def _read_outline(fields: Mapping[str, Any], rules: Ruleset) -> dict[str, Any]:
    """Its `grid` or its `size`, in the usual form."""
    if fields.get("grid") is None:
        grid = read_size(fields["size"])
        check_size(grid.rows, grid.columns, rules.grid, "size")
        if not rules.grid.holds:
            return {"size": [grid.rows, grid.columns]}
        fields = {"grid": [[BLANK] * grid.columns] * grid.rows}
    rows = _read_grid(fields["grid"], rules)
    if fields.get("size") is not None and read_size(fields["size"]) != Grid(len(rows), len(rows[0])):
        raise FieldError(f"the size is {quoted(fields['size'])}, but the grid is {len(rows)}x{len(rows[0])}", "size")
    return {"grid": text_of(rows)}


def _is_in_language(rules: Ruleset) -> bool:
    """Whether the grid's tokens are those of the rule language."""
    statement = rules.statement
    return bool(statement and (not rules.grid.holds_digits or statement.symbols or statement.uses_arrows))


def grid_rows(grid: Any, rules: Ruleset) -> list[Row]:
    return read_rows(grid, replace(rules.grid, holds=()) if _is_in_language(rules) else rules.grid)


def grid_speller(rows: Sequence[Row], rules: Ruleset) -> tuple[Speller, str]:
    """How to read this grid's tokens, and the words for what a cell may hold."""
    if rules.statement and _is_in_language(rules):
        spell_token = TokenSpeller(rules.statement, rules.grid, takes_digits=True)
        return spell_token, spell_token.expected
    tokens = {token.upper() for row in rows for token in row.tokens}
    spell, expected = speller(rules.grid, tokens, max(len(rows[0].tokens), len(rows)))
    return lambda token: spell(token.upper()), expected


def _read_grid(grid: Any, rules: Ruleset) -> list[list[str]]:
    shape, rows = rules.grid, grid_rows(grid, rules)
    check_size(len(rows), len(rows[0].tokens), shape, "grid")
    spelled = spelled_rows(rows, *grid_speller(rows, rules), "grid")
    if "islands" in shape.holds and all(cell == BLANK for row in spelled for cell in row):
        raise FieldError("the grid has no island", "grid")
    if "planets" in shape.holds and all(cell in (BLANK, MOON) for row in spelled for cell in row):
        raise FieldError("the grid has no planet", "grid")
    return spelled
