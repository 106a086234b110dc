"""Checks a puzzle's mapping against its rule set, and puts it in the one form that the rest of the program reads."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from deduce.board.grid import Grid
from deduce.board.tokens import MOON
from deduce.engine.english import counted
from deduce.engine.puzzle import FieldError, Puzzle, quoted, unknown
from deduce.mechanics import name_of
from deduce.mechanics.plugged.mechanic import PluggedRules
from deduce.mechanics.variants.kinds import KINDS
from deduce.rulebook.catalogue import fitted, genre_ids, ruleset, user_ruleset, variant_of
from deduce.rulebook.cells import BLANK, speller
from deduce.rulebook.centres import read_size
from deduce.rulebook.game import Game
from deduce.rulebook.keys import READERS, read_key
from deduce.rulebook.ruleset import GridShape, Ruleset
from deduce.rulebook.values import under

_TEXT_KEYS = ("title", "author", "note", "unread")
_BALL_OR_CHARACTER = re.compile(r"[0-9]+[^0-9._*-]|.")


def make_puzzle(fields: Mapping[Any, Any], default_id: str, asked: Ruleset | None = None) -> Puzzle:
    """`asked` is what the caller was told, which the puzzle must not contradict."""
    fields = _lower_cased(fields)
    rules = fitted(_rules_for(fields, asked), fields)
    has_variants = "variants" in map(name_of, rules.mechanics)
    outline = "grid" if rules.grid.holds or ("grid" in fields and "centres" not in rules.keys) else "size"
    keys = {outline: True, **rules.keys, "code": False, "progress": False}
    known = ["id", "genre", "ruleset", *_TEXT_KEYS, *keys]
    for key in fields:
        if key in (*READERS, *KINDS, "grid", "size") and key not in known:
            needed = " and ".join(repr(key) for key, is_needed in keys.items() if is_needed)
            raise FieldError(f"a {rules.id} puzzle has {needed}, and no {key!r}", key)
        if key not in known:
            raise FieldError(unknown("key", key, [*known, *(variant_of(rules) or rules).keys]), str(key))
    for key, is_needed in keys.items():
        if is_needed and fields.get(key) is None:
            raise FieldError(f"the puzzle has no {key!r}")
    checked: dict[str, Any] = {"genre": rules.id}
    checked.update({key: text for key in _TEXT_KEYS if (text := _text(fields, key))})
    if outline == "size":
        grid = read_size(fields["size"])
        check_size(grid.rows, grid.columns, rules.grid, "size")
        checked["size"] = [grid.rows, grid.columns]
    else:
        rows = _read_grid(fields["grid"], rules.grid)
        grid, checked["grid"] = Grid(len(rows), len(rows[0])), "".join(" ".join(row) + "\n" for row in rows)
    checked.update(
        {k: read_key(k, fields[k], grid, has_variants) for k in keys if k != outline and fields.get(k) is not None}
    )
    checked = {key: value for key, value in checked.items() if value or key not in KINDS or not has_variants}
    if rules.grid.holds_digits:
        _check_regions(checked.get("regions", ""), grid, rules.grid)
    _check_progress(checked, grid)
    checked.update({"ruleset": rules.written} if rules.written else {})
    puzzle = Puzzle(_text(fields, "id") or default_id, checked)
    if PluggedRules in rules.mechanics or "progress" in checked:
        Game(puzzle)  # only a plug-in, or the model, can tell whether those keys make sense
    return puzzle


def _lower_cased(fields: Mapping[Any, Any]) -> Mapping[Any, Any]:
    """A capital in one of our own keys is a slip. A plug-in's keys are left as they are."""
    ours = {"id", "genre", "ruleset", "grid", "size", *_TEXT_KEYS, *READERS, *KINDS}.difference(fields)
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
    given, entered, marked = (
        fields.get(key, "").split() or [BLANK] * len(grid.cells) for key in ("grid", "entries", "candidates")
    )
    for cell, (digit, entry, marks) in enumerate(zip(given, entered, marked, strict=True)):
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
        if asked and (asked.written not in (None, rules.written) or asked.id not in rules.lineage):
            raise FieldError(f"the puzzle has a rule set of its own, but {asked.id} was asked for", "ruleset")
    if rules is None and not named:
        raise FieldError(f"the genre is not given; add a 'genre' key or --genre, one of {', '.join(genre_ids())}")
    return agreed(named, rules, "puzzle")


def agreed(named: str, asked: Ruleset | None, what: str) -> Ruleset:
    """The rule set for a puzzle or record that names this genre, if it names one."""
    if asked and (not named or named.lower() in map(str.lower, asked.lineage)):
        return asked
    rules = ruleset(named.lower()) if not asked or not asked.written else None
    if asked or not rules:
        wanted = " or ".join(dict.fromkeys(asked.lineage if asked else ()))
        raise FieldError(
            f"the {what}'s genre is {rules.id if rules else quoted(named)}, but {wanted} was asked for", "genre"
        )
    return rules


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


def _read_grid(grid: Any, shape: GridShape) -> list[list[str]]:
    rows = _split(grid, shape)
    if not rows:
        raise FieldError("the grid is empty", "grid")
    widths = Counter(len(tokens) for _, tokens in rows)
    width = max(widths, key=lambda found: (widths[found], shape.square and found == len(rows)))
    for number, (line, tokens) in enumerate(rows, 1):
        if len(tokens) != width:
            others = "the others have" if widths[width] == len(rows) - 1 > 1 else "another has"
            cells = f"{len(tokens)} cell{'s' * (len(tokens) != 1)}"
            raise FieldError(f"row {number} of the grid has {cells}, but {others} {width}", "grid", line)
    check_size(len(rows), width, shape, "grid")
    spell, expected = speller(shape, {token.upper() for _, tokens in rows for token in tokens}, max(width, len(rows)))
    for row, (line, tokens) in enumerate(rows, 1):
        for column, token in enumerate(tokens, 1):
            if spell(token.upper()) is None:
                cause = f"r{row}c{column} holds {quoted(token)}, but a cell must be {expected}, or '.' if it is empty"
                raise FieldError(cause, "grid", line)
    spelled = [[spell(token.upper()) or BLANK for token in tokens] for _, tokens in rows]
    if "islands" in shape.holds and all(cell == BLANK for row in spelled for cell in row):
        raise FieldError("the grid has no island", "grid")
    if "planets" in shape.holds and all(cell in (BLANK, MOON) for row in spelled for cell in row):
        raise FieldError("the grid has no planet", "grid")
    return spelled


def _split(grid: Any, shape: GridShape) -> list[tuple[int, list[str]]]:
    """The rows that are not blank, each with its place among the lines."""
    if not isinstance(grid, str | list):
        raise FieldError("the grid must be text, with a row on each line, or a list of rows", "grid")
    lines = grid.split("\n") if isinstance(grid, str) else grid
    rows = [(index, tokens) for index, line in enumerate(lines) if (tokens := _tokens(line, index))]
    if all(isinstance(line, str) for line in lines):
        # Spaces may be left out, or used only to group the cells, if every cell is one character.
        run_together = all(len(tokens) == 1 for _, tokens in rows)
        if run_together and "balls" in shape.holds:
            rows = [(index, _BALL_OR_CHARACTER.findall(tokens[0])) for index, tokens in rows]
        elif run_together or (
            shape.holds_digits and len(rows) <= 9 and any(len(t) > 2 for _, row in rows for t in row)
        ):
            rows = [(index, list("".join(tokens))) for index, tokens in rows]
    if (shape.square or shape.holds_digits) and len(rows) == 1:
        index, tokens = rows[0]
        for side in range(shape.least, shape.most + 1):
            if len(tokens) == side * side:
                return [(index, tokens[start : start + side]) for start in range(0, len(tokens), side)]
    return rows


def _tokens(line: Any, index: int) -> list[str]:
    if isinstance(line, str):
        return line.split()
    if not isinstance(line, list) or any(isinstance(cell, list | dict) for cell in line):
        raise FieldError(f"row {index + 1} of the grid must be text or a list of cells", "grid", index)
    return [BLANK if cell in (None, "") else str(cell) for cell in line]
